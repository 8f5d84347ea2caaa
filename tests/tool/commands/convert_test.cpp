// BMFont output, `convert`, and checking a font against a game's text.
#include <algorithm>
#include <filesystem>

#include <fontbake/load.hpp>
#include <fontbake/save.hpp>

#include "harness.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

// The advance, then each visible pixel's place and colour: all that a glyph is, however it is stored.
std::vector<std::int64_t> LookOf(const Font& font, const Glyph& glyph) {
  std::vector<std::int64_t> look{glyph.advance.pixels()};
  const Ink& ink = glyph.fill;
  for (int y = 0; y < ink.rect.height; ++y) {
    for (int x = 0; x < ink.rect.width; ++x) {
      const Color color = font.pages()[ink.page].color(ink.rect.x + x, ink.rect.y + y);
      if (color.a != 0) look.insert(look.end(), {ink.offset.x + x, ink.offset.y + y, color.argb()});
    }
  }
  return look;
}

void CheckSameFont(const Font& expected, const std::string& path) {
  const Font font = Require(LoadFont(path));
  INFO(path);
  CHECK(font.line_height() == expected.line_height());
  CHECK(font.baseline() == expected.baseline());
  CHECK(std::ranges::equal(font.characters(), expected.characters(), [&](const Character& a, const Character& b) {
    return a.code_point == b.code_point &&
           LookOf(font, font.glyphs()[a.glyph]) == LookOf(expected, expected.glyphs()[b.glyph]);
  }));
  CHECK(font.kerning().size() == expected.kerning().size());
  CHECK(std::ranges::all_of(expected.kerning(), [&](const KerningPair& pair) {
    return font.Kerning(CharacterOf(expected, pair.left), CharacterOf(expected, pair.right)) == pair.amount.pixels();
  }));
}

std::string WriteBmFont(const Scratch& scratch, const Font& font) {
  for (const OutputFile& file : Require(EncodeBmFont(font, "in.fnt"))) scratch.Write(file.name, file.bytes);
  return scratch.Path("in.fnt");
}

Words With(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

Words BakeFnt(const Scratch& scratch, const Words& more = {}) {
  return With({kSerif, "-o", scratch.Path("f.fnt"), "--size", "20", "--chars", "65-90"}, more);
}

}  // namespace

TEST_CASE("an option that cannot apply to the output is wrong usage") {
  const Scratch scratch;
  const std::pair<const char*, Words> cases[] = {
      {"f.fnt", {"--cell", "9x9"}},  {"f.fnt", {"--widths", "byte"}}, {"f.bff", {"--align", "center"}},
      {"f.bff", {"--depth", "8"}},   {"f.bmp", {"--fnt", "text"}},    {"f.png", {"--spacing", "1"}},
      {"f.tga", {"--image", "png"}}, {"f.bff", {"--max-page", "64"}},
  };
  for (const auto& [name, option] : cases) {
    for (const char* command : {"bake", "convert"}) {
      ExpectRefusal(2, option[0] + " is for ", With({command, "absent", "-o", scratch.Path(name)}, option));
    }
  }
  ExpectRefusal(2, "--no-kerning is for .fnt", {kSerif, "--no-kerning"});
  ExpectRefusal(2, "give --size", {kSerif, "-o", scratch.Path("f.fnt")});
  ExpectRefusal(2, "needs -o", {"convert", "f.bmp"});
  CHECK(scratch.Names().empty());
}

TEST_CASE("--chars-from takes several files, and leaves the font alone") {
  const Scratch scratch;
  const std::string a = scratch.Write("a.txt", "Ж"), b = scratch.Write("b.txt", "Ω"), out = scratch.Path("f.fnt");
  for (const Words& words :
       {Words{"--chars-from", a, b, kSerif}, Words{kSerif, "--chars-from", a, "--chars-from", b}}) {
    Succeed(With({"-o", out, "--size", "12"}, words));
    const Font font = Require(LoadFont(out));
    CHECK((font.Find(U'Ж') && font.Find(U'Ω') && !font.Find(U'é') && font.Kerning('A', 'V') < 0));
  }
  ExpectRefusal(2, "put FONT first", {"--chars-from", a, kSerif, "-o", out, "--size", "12"});
  ExpectRefusal(1, "is the input", BakeFnt(scratch, {"--chars-from", out}));
}

TEST_CASE("leftover pages go only if they were the replaced font's alone") {
  const Scratch scratch;
  Succeed(BakeFnt(scratch, {"--max-page", "32", "--image", "tga"}));
  REQUIRE(scratch.Names().size() > 3);
  scratch.Write("f_99.tga", "art");
  Succeed(BakeFnt(scratch));
  CHECK(scratch.Names() == Words{"f.fnt", "f_0.png", "f_99.tga"});

  scratch.Write("copy.fnt", scratch.Read("f.fnt"));
  Succeed(BakeFnt(scratch, {"--image", "bmp"}));
  CHECK(scratch.Names() == Words{"copy.fnt", "f.fnt", "f_0.bmp", "f_0.png", "f_99.tga"});
  ExpectRefusal(1, "f_0.png would be overwritten", BakeFnt(scratch, {"--padding", "1"}));

  std::filesystem::create_directory(scratch.Path("sub"));
  scratch.Write("sub/notes.txt", "notes");
  scratch.Write("sub/f.fnt",
                "info face=\"x\" size=9\ncommon lineHeight=9 base=7 scaleW=8 scaleH=8 pages=3\n"
                "page id=0 file=\"../f_0.png\"\npage id=1 file=\"notes.txt\"\npage id=2 file=\"" +
                    scratch.Path("f_0.bmp") + "\"\n");
  CHECK(!Has(Succeed({kSerif, "-o", scratch.Path("sub/f.fnt"), "--size", "9", "--force"}).messages, "Removed"));
}

TEST_CASE("any BMFont converts to any other, and is the same font") {
  Random random(5);
  for (const char* encoding : {"text", "xml", "binary", "json"}) {
    for (const bool color : {false, true}) {
      const Scratch scratch;
      const Font font = RandomFont(random, {.pages = random.Between(1, 3), .kerning = true, .color = color});
      Succeed({"convert", WriteBmFont(scratch, font), "-o", scratch.Path("out.fnt"), "--strict", "--fnt", encoding,
               "--image", random.OneIn(2) ? "png" : "tga", "--max-page", std::to_string(random.Between(40, 200)),
               "--padding", std::to_string(random.Between(0, 2))});
      CheckSameFont(font, scratch.Path("out.fnt"));
    }
  }
}

TEST_CASE("a grid survives a tour of the formats") {
  Random random(6);
  for (int tour = 0; tour < 4; ++tour) {
    const Scratch scratch;
    std::string path = scratch.Path("start.bff");
    Succeed({random.OneIn(2) ? kSerif : kMono, "-o", path, "--size", std::to_string(random.Between(9, 24))});
    const Font font = Require(LoadFont(path));
    for (int step = 0; step < 5; ++step) {
      const char* const extensions[] = {".bmp", ".png", ".tga", ".bff", ".fnt"};
      const std::string next = scratch.Path(std::to_string(step) + extensions[random.Between(0, 4)]);
      Succeed({"convert", path, "-o", next, "--strict"});
      CheckSameFont(font, next);
      path = next;
    }
  }
}

TEST_CASE("stray spaces are skipped in the file of --in-chars-from, but not in --in-chars") {
  const Scratch scratch;
  const std::string sheet = scratch.Path("sheet.png"), font = scratch.Path("a.fnt");
  Succeed({kMono, "-o", sheet});
  // These two cells of the grid hold A and B.
  const auto convert = [&](const std::string& option, const std::string& value) {
    return Words{"convert",   sheet, "-o",          font,    "--in-cell", "16x16",
                 "--in-grid", "2x1", "--in-origin", "16,64", option,      value};
  };
  Succeed(convert("--in-chars-from", scratch.Write("chars.txt", "X Y \n")));
  CHECK(Has(Succeed({"inspect", font}).output, "U+0020,U+0058-U+0059"));
  ExpectRefusal(1, "2 glyphs but 3 characters", convert("--in-chars", "X Y"));
}

TEST_CASE("convert says what a grid cannot hold, and cuts no ink") {
  const Scratch scratch;
  Random random(7);
  const std::string in = WriteBmFont(scratch, RandomFont(random, {.kerning = true, .color = true}));
  const std::string bmp = scratch.Path("f.bmp"), bff = scratch.Path("f.bff");
  ExpectRefusal(1, "cannot hold kerning", {"convert", in, "-o", bmp, "--strict"});
  ExpectRefusal(1, "give --cell", {"convert", in, "-o", bmp, "--cell", "4x4"});
  const std::string messages = Succeed({"convert", in, "-o", bmp}).messages;
  CHECK((Has(messages, "outside cp1252: Ж 語 😀") && Has(messages, "cannot hold colour")));

  Succeed({"convert", in, "-o", bff, "--strict", "--no-kerning", "--chars", "ascii"});
  const Font source = Require(LoadFont(in)), converted = Require(LoadFont(bff));
  CHECK(converted.glyphs().size() == 95);
  for (const auto& [code_point, id] : converted.characters()) {
    const Glyph &glyph = converted.glyphs()[id], &original = *source.Find(code_point);
    CHECK(glyph.fill.kind == original.fill.kind);
    CHECK(LookOf(converted, glyph).size() == LookOf(source, original).size());
  }
  ExpectRefusal(1, "Ж (", {"convert", in, "-o", bmp, "--chars-from", scratch.Write("ru.txt", "Ж")});
  ExpectRefusal(1, "is the input", {"convert", in, "-o", in});
  ExpectRefusal(1, "is the input", {"convert", in, "-o", scratch.Path("in_0.png")});
  ExpectRefusal(1, "--in-cell", {"convert", scratch.Write("lone.png", scratch.Read("in_0.png")), "-o", bmp});
}

TEST_CASE("inspect --chars-from fails for each character that a font lacks") {
  const Scratch scratch;
  Succeed(BakeFnt(scratch));
  const std::string font = scratch.Path("f.fnt"), text = scratch.Write("t.txt", "A\u00A0B\u200D\nЖ\n語");
  Succeed({"inspect", font, "--chars-from", scratch.Write("fine.txt", "A\u00A0B\u200D\n")});
  const tool::Response baked = tool::RunCommandLine(Words{"inspect", font, "--chars-from", text});
  CHECK(baked.status == tool::ExitStatus::Failed);
  CHECK(baked.output == "U+0416  Ж (" + text + ":2)\nU+8A9E  語 (" + text + ":3)\n");
  CHECK(tool::RunCommandLine(Words{"inspect", kSerif, "--chars-from", text}).output == "U+8A9E  語 (" + text + ":3)\n");
}

}  // namespace fontbake::test
