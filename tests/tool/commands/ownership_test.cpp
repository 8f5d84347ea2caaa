// fontbake replaces or removes only what it wrote, unchanged.
#include <algorithm>
#include <filesystem>
#include <map>

#include <fontbake/load.hpp>
#include <fontbake/save.hpp>

#include "harness.hpp"
#include "tests/support/pixels.hpp"

namespace fontbake::test {
namespace {

namespace fs = std::filesystem;
using Contents = std::map<std::string, Bytes>;

Contents ContentsOf(const Scratch& scratch) {
  Contents contents;
  for (const std::string& name : scratch.Names()) contents[name] = scratch.Read(name);
  return contents;
}

std::string TextOf(const Scratch& scratch, const std::string& name) {
  const Bytes bytes = scratch.Read(name);
  return {bytes.begin(), bytes.end()};
}

std::string Replaced(std::string text, const std::string& from, const std::string& to) {
  REQUIRE(Has(text, from));
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

// `output` is a name, and then options.
Words Bake(const Scratch& scratch, Words output, int size, const Words& more = {}) {
  output[0] = scratch.Path(output[0]);
  output.insert(output.begin(), {kSerif, "--chars", "65-90", "--size", std::to_string(size), "-o"});
  output.insert(output.end(), more.begin(), more.end());
  return output;
}

const Words kOutputs[] = {{"f.bmp"},
                          {"f.png", "--codepage", "cp1251"},
                          {"f.tga", "--widths", "ini"},
                          {"f.bmp", "--depth", "32", "--widths", "word"},
                          {"f.bff"},
                          {"f.bff", "--color", "FF8000"},
                          {"f.fnt", "--max-page", "32"},
                          {"f.fnt", "--fnt", "binary", "--image", "bmp", "--codepage", "cp1251"},
                          {"f.xml", "--outline", "1:400000", "--image", "tga"},
                          {"f.json", "--sdf"},
                          {"f.fnt", "--sdf"}};

// As an artist would, with an editor that leaves all else in the file as it is.
Bytes Retouched(const std::string& name, Bytes bytes) {
  if (name.ends_with(".png")) {
    StoredImage picture = ToRgba(Require(DecodeImage(bytes)));
    picture.pixels[3] ^= 0x80;
    return Require(EncodePng(picture));
  }
  const std::string text(bytes.begin(), bytes.end());
  if (const std::size_t at = text.find("xadvance"); at != std::string::npos) {
    bytes.insert(bytes.begin() + text.find_first_of("123456789", at), '1');
  } else if (name.ends_with(".ini")) {
    bytes.insert(bytes.end(), {';', ' ', 'm', 'e'});
  } else if (name.ends_with(".tga")) {
    bytes[22] ^= 0x80;  // The first pixel's alpha.
  } else {
    bytes[bytes.size() - 2] ^= 1;
  }
  return bytes;
}

}  // namespace

TEST_CASE("each output is baked again freely, and never over a change to any of its files") {
  for (const Words& output : kOutputs) {
    const Scratch scratch;
    Succeed(Bake(scratch, output, 20));
    Succeed(Bake(scratch, output, 14));
    const Contents baked = ContentsOf(scratch);
    for (const auto& [name, bytes] : baked) {
      INFO(output.back(), " ", name);
      scratch.Write(name, Retouched(name, bytes));
      const Contents retouched = ContentsOf(scratch);
      ExpectRefusal(1, scratch.Path(name) + " ", Bake(scratch, output, 14));
      ExpectRefusal(1, "--force", Bake(scratch, output, 14));
      CHECK(ContentsOf(scratch) == retouched);
      Succeed(Bake(scratch, output, 14, {"--force"}));
      CHECK(ContentsOf(scratch) == baked);
    }
  }
}

TEST_CASE("a bake that was killed after any of its files can be run again") {
  for (const Words& output : kOutputs) {
    const Scratch done;
    const std::string said = Succeed(Bake(done, output, 14)).messages;
    const Contents after = ContentsOf(done);
    Words order = done.Names();
    std::ranges::sort(order, {}, [&](const std::string& name) { return said.find(done.Path(name)); });
    for (std::size_t written = 1; written < order.size(); ++written) {
      const Scratch scratch;
      Succeed(Bake(scratch, output, 20));
      for (std::size_t i = 0; i < written; ++i) scratch.Write(order[i], after.at(order[i]));
      scratch.Write(".fontbake-2147483647-1.tmp", "half");
      Succeed(Bake(scratch, output, 14));
      CHECK(ContentsOf(scratch) == after);
    }
  }
}

TEST_CASE("git's line endings and a PNG optimiser change nothing") {
  const Scratch scratch;
  const Words embed{"--embed", scratch.Path("f.h")};
  Succeed(Bake(scratch, {"f.fnt"}, 14, embed));
  Succeed(Bake(scratch, {"g.bmp", "--widths", "ini"}, 14));
  for (const char* name : {"f.fnt", "f.h"}) scratch.Write(name, Replaced(TextOf(scratch, name), "\n", "\r\n"));
  scratch.Write("g.ini", Replaced(TextOf(scratch, "g.ini"), "\r", ""));
  StoredImage page = ToRgba(Require(DecodeImage(scratch.Read("f_0.png"))));
  for (std::size_t at = 0; at < page.pixels.size(); at += 4) page.pixels[at] *= page.pixels[at + 3] != 0 ? 1 : 0;
  scratch.Write("f_0.png", Require(EncodePng(page)));

  const Contents cloned = ContentsOf(scratch);
  Succeed(Bake(scratch, {"f.fnt"}, 14, embed));
  Succeed(Bake(scratch, {"g.bmp", "--widths", "ini"}, 14));
  CHECK(ContentsOf(scratch) == cloned);
  Succeed(Bake(scratch, {"f.fnt"}, 15, embed));
  Succeed(Bake(scratch, {"g.bmp"}, 15));
  CHECK(scratch.Names() == Words{"f.fnt", "f.h", "f_0.png", "g.bmp", "g.dat"});
}

TEST_CASE("other people's files stay, and empty or equal ones are free") {
  for (const char* name : {"f.bmp", "f.dat", "f.d", "f.h"}) {
    const Scratch scratch;
    const Words bake = Bake(scratch, {"f.bmp"}, 14, {"--depfile", scratch.Path("f.d"), "--embed", scratch.Path("f.h")});
    scratch.Write(name, Bytes(256, 7));
    ExpectRefusal(1, name + std::string(" would be overwritten"), bake);
    CHECK(ContentsOf(scratch) == Contents{{name, Bytes(256, 7)}});
    scratch.Write(name, "");
    Succeed(bake);
  }
  const Scratch scratch;
  Succeed(Bake(scratch, {"f.png"}, 14));
  scratch.Write("f.png", Require(EncodePng(Require(DecodeImage(scratch.Read("f.png"))))));
  Succeed(Bake(scratch, {"f.png"}, 14));

  Succeed(Bake(scratch, {"ui.fnt"}, 14));
  ExpectRefusal(1, "ui_0.png would be overwritten", Bake(scratch, {"ui_0.png"}, 14));
  ExpectRefusal(1, "ui_0.png would be overwritten", Bake(scratch, {"ui.xml"}, 15));
  Succeed(Bake(scratch, {"ui.xml"}, 14));
  ExpectRefusal(1, "another font uses it", Bake(scratch, {"ui.xml"}, 15));
  fs::rename(scratch.Path("ui.xml"), scratch.Path("copy.xml"));
  ExpectRefusal(1, "another font uses it", Bake(scratch, {"ui.fnt"}, 15));
  for (const char* name : {"ui.fnt", "copy.xml"}) fs::remove(scratch.Path(name));
  Succeed(Bake(scratch, {"ui.fnt"}, 15));

  scratch.Write("ui.fnt", Replaced(TextOf(scratch, "ui.fnt"), "common ", "common tint=ff0000 "));
  ExpectRefusal(1, "ui.fnt would be overwritten", Bake(scratch, {"ui.fnt"}, 15));
  scratch.Write("f.png", Retouched("f.png", scratch.Read("f.png")));
  ExpectRefusal(1, "f.png and " + scratch.Path("f.dat"), Bake(scratch, {"f.png"}, 20));
}

TEST_CASE("a sprite sheet that the replaced .fnt names is not removed, even by force") {
  const Scratch scratch;
  Succeed(Bake(scratch, {"f.fnt"}, 14));
  scratch.Write("f.fnt", Replaced(TextOf(scratch, "f.fnt"), "f_0.png", "sprites.png"));
  fs::rename(scratch.Path("f_0.png"), scratch.Path("sprites.png"));
  Succeed(Bake(scratch, {"f.fnt"}, 15, {"--force"}));
  CHECK(scratch.Names() == Words{"f.fnt", "f_0.png", "sprites.png"});
}

TEST_CASE("a preview replaces a preview, and other pictures only by force") {
  const Scratch scratch;
  Succeed(Bake(scratch, {"f.bmp"}, 14));
  const auto preview = [&](const char* name, const char* text) {
    return Words{"preview", scratch.Path("f.bmp"), "--text", text, "-o", scratch.Path(name)};
  };
  scratch.Write("f.preview.png", "old");
  Succeed(preview("f.preview.png", "A"));
  scratch.Write("art.png", "art");
  Words words = preview("art.png", "A");
  ExpectRefusal(1, "--force", words);
  words.emplace_back("--force");
  Succeed(words);
  Succeed(preview("art.png", "B"));
}

TEST_CASE("a build replaces what its record knows, and a retouched file only by force") {
  const Scratch scratch;
  scratch.Write("Serif.ttf", ReadBytes(kSerif));
  const auto build = [&](int size) {
    return Words{"build", scratch.Write("m.json", R"({"fonts": [{"font": "Serif.ttf", "output": "f.fnt", "size": )" +
                                                      std::to_string(size) + "}]}")};
  };
  Succeed(build(14));
  fs::remove(scratch.Path("f.fnt"));
  Succeed(build(15));
  scratch.Write("f_0.png", Retouched("f_0.png", scratch.Read("f_0.png")));
  Words words = build(16);
  ExpectRefusal(1, "f_0.png would be overwritten", words);
  words.emplace_back("--force");
  Succeed(words);
}

TEST_CASE("a build replaces the files of a record that version 0.1.0 wrote") {
  const Scratch scratch;
  fs::copy(FONTBAKE_SOURCE_DIR "/tests/saved/manifest", scratch.folder());
  scratch.Write("Serif.ttf", ReadBytes(kSerif));
  const Words build{"build", scratch.Path("fonts.json"), "--previews"};
  ExpectRefusal(1, "would be overwritten", build);
  fs::rename(scratch.Path("record"), scratch.Path(".fonts.json.fontbake"));
  Succeed(build);
  CHECK(Has(TextOf(scratch, "ui.fnt"), " size=12 "));
}

TEST_CASE("the name's ending chooses a BMFont's encoding, and engines get what they need") {
  const Scratch scratch;
  Succeed(Bake(scratch, {"x.xml"}, 14));
  Succeed(Bake(scratch, {"j.json"}, 14));
  CHECK(Has(TextOf(scratch, "x.xml"), "<info face=\"Liberation Serif Regular\" size=\"14\""));
  CHECK(Has(TextOf(scratch, "j.json"), "\"size\":14,"));
  ExpectRefusal(2, "different encodings", Bake(scratch, {"x.xml", "--fnt", "text"}, 14));
  CHECK(scratch.Read("x_0.png")[25] == 3);  // A palette, since Godot 4 refuses grey with alpha.

  Succeed(Bake(scratch, {"b.fnt", "--fnt", "binary"}, 14));
  CHECK((scratch.Read("b.fnt")[11] & 0x42) == 0x42);  // Unicode, counted from either end.
  Succeed(Bake(scratch, {"s.fnt", "--sdf"}, 14));
  const std::string field = TextOf(scratch, "s.fnt");
  CHECK(field.find('\n', field.find("\npage ") + 1) == field.find("\nchars "));
  CHECK(Require(LoadFont(scratch.Path("s.fnt"))).info().distance_range == 8);

  Succeed(Bake(scratch, {"g.bmp", "--cell", "16x20"}, 14));
  Succeed({"convert", scratch.Path("g.bmp"), "-o", scratch.Path("hud.fnt")});
  CHECK(TextOf(scratch, "hud.fnt").starts_with("info face=\"hud\" size=20 "));

  Succeed(Bake(scratch, {"c.bff", "--color", "FF8000"}, 14));
  const Bytes bff = scratch.Read("c.bff");
  int soft = 0, wrong = 0;
  for (std::size_t at = 276; at < bff.size(); at += 4) {
    soft += bff[at + 3] % 255 != 0 ? 1 : 0;
    wrong += bff[at] != bff[at + 3] ? 1 : 0;  // Full red, times the alpha.
  }
  CHECK((soft > 100 && wrong == 0));
#ifndef _WIN32
  ExpectRefusal(2, "write / between folders", Bake(scratch, {"a\\b.fnt"}, 14));
#endif
}

TEST_CASE("text from a file cannot steer the terminal") {
  const Scratch scratch;
  const std::string font = scratch.Write("f.fnt",
                                         "common lineHeight=9\npage id=0 file=\"\x1B[2J\xC2\x9B\xFF.png\"\n"
                                         "char id=65 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0\n");
  ExpectRefusal(1, "\\u001B[2J\\u009B\uFFFD.png", {"inspect", font});
}

}  // namespace fontbake::test
