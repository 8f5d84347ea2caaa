// Handing a distance field to another program, and the messages on the way there.
#include <fontbake/layers.hpp>
#include <fontbake/load.hpp>
#include <fontbake/save.hpp>

#include "base/strings.hpp"
#include "tests/support/test_fonts.hpp"
#include "tests/tool/manifest/project.hpp"

namespace fontbake::test {
namespace {

using tool::Concat;

struct Folder : Scratch {
  Words Bake(const std::string& name, Words words) const {
    words.insert(words.begin(), {kSerif, "--size", "24", "--chars", "32-126", "-o", Path(name)});
    return words;
  }
  Words Convert(const std::string& from, const std::string& to, Words words = {}) const {
    words.insert(words.begin(), {"convert", Path(from), "-o", Path(to)});
    return words;
  }
  Font Load(const std::string& name) const { return Require(LoadFont(Path(name))); }
  // An MTSDF whose U+E000 is a red square.
  void BakeWithIcon(const std::string& name) const {
    StoredImage icon{12, 12, ColorType::Rgba, {}, {}};
    for (int i = 0; i < 12 * 12; ++i) icon.pixels.insert(icon.pixels.end(), {255, 0, 0, 255});
    Succeed(Bake(name, {"--mtsdf", "--icon", Concat("U+E000=", Write("icon.png", Require(EncodePng(icon))))}));
  }
};

std::string AllText(const tool::Response& response) { return response.output + response.messages; }

}  // namespace

TEST_CASE("field convert: an MTSDF gives the glyphs that a bake of the other kinds gives") {
  const Folder folder;
  folder.BakeWithIcon("game.fbf");
  for (const std::string kind : {"--msdf", "--sdf"}) {
    Succeed(folder.Bake("baked.fbf", {kind}));
    Succeed(folder.Convert("game.fbf", "made.fbf", {kind, "--strict"}));
    const Font baked = folder.Load("baked.fbf"), made = folder.Load("made.fbf");
    CHECK(made.pages()[0].holds == baked.pages()[0].holds);
    CHECK(made.pages()[made.Find(0xE000)->fill.page].holds == PageKind::Rgba);
    for (char32_t c = '!'; c <= '~'; ++c) {
      CHECK(CopyLayer(made, made.Find(c)->fill).image.pixels == CopyLayer(baked, baked.Find(c)->fill).image.pixels);
    }
    Succeed(folder.Convert("made.fbf", "same.fbf", {kind}));
  }
}

TEST_CASE("field convert: a kind whose channels the font lacks is refused") {
  const Folder folder;
  Succeed(folder.Bake("m.fbf", {"--msdf"}));
  Succeed(folder.Bake("s.fbf", {"--sdf"}));
  Succeed(folder.Bake("plain.fbf", {}));
  ExpectRefusal(1, "bake the source font with --sdf", folder.Convert("m.fbf", "o.xml", {"--sdf"}));
  ExpectRefusal(1, "is an sdf font", folder.Convert("s.fbf", "o.xml", {"--msdf"}));
  ExpectRefusal(1, "is not a distance field", folder.Convert("plain.fbf", "o.xml", {"--msdf"}));
  ExpectRefusal(2, "only one of them", folder.Convert("m.fbf", "o.xml", {"--msdf", "--sdf"}));
  ExpectRefusal(2, "--msdf", folder.Convert("m.fbf", "o.png", {"--msdf"}));
  ExpectRefusal(2, "Style::outline_width", folder.Convert("m.fbf", "o.fbf", {"--outline", "2"}));
}

TEST_CASE("field convert: a manifest's default kind is only for its bakes") {
  const Project project(R"({"defaults": {"msdf": true}, "fonts": [{"font": "plain.fbf", "output": "o.fnt"}]})");
  Succeed({kSerif, "--size", "12", "-o", project.Path("plain.fbf")});
  Succeed(project.Command());
  CHECK(Require(LoadFont(project.Path("o.fnt"))).info().distance_range == 0);
}

TEST_CASE("field convert: XML warns of an MTSDF, and icons are left out with a warning") {
  const Folder folder;
  folder.BakeWithIcon("game.fbf");
  const std::string warning = Concat("warning: ", folder.Path("a.xml"), " is an mtsdf font, which PixiJS");
  CHECK(Has(Succeed(folder.Convert("game.fbf", "a.xml")).messages, warning));
  CHECK_FALSE(Has(AllText(Succeed(folder.Convert("game.fbf", "a.xml", {"--msdf"}))), "PixiJS"));

  CHECK(Has(Succeed(folder.Convert("game.fbf", "b.json", {"--fnt", "atlas"})).messages, "left out: U+E000"));
  CHECK(folder.Load("b.json").Find(0xE000) == nullptr);
  CHECK(folder.Load("b.json").characters().size() == 95);
  Succeed(folder.Convert("game.fbf", "icon.fnt", {"--chars", "U+E000"}));
  CHECK(folder.Load("icon.fnt").Find(0xE000) != nullptr);
}

TEST_CASE("field convert: a wide range does not list what the font lacks") {
  const Folder folder;
  Succeed(folder.Bake("a.fbf", {}));
  const auto lists = [&](const char* chars) {
    return Has(AllText(Succeed(folder.Convert("a.fbf", "b.fbf", {"--chars", chars}))), "not in the font");
  };
  CHECK_FALSE(lists("0-0xDFFF"));
  for (const char* chars : {"65,0xE9", "32-255", "latin1", "cp1251"}) CHECK_MESSAGE(lists(chars), chars);
}

TEST_CASE("field convert: the summary and inspect give the widest outline") {
  const Folder folder;
  CHECK(Has(AllText(Succeed(folder.Bake("a.fbf", {"--msdf", "--sdf-range", "18"}))), "the widest outline is 8 px"));
  folder.BakeWithIcon("game.fbf");
  const std::string text = Succeed({"inspect", folder.Path("game.fbf")}).output;
  CHECK(Has(text, "the widest outline is 3 px"));
  CHECK(Has(text, "in 1 glyph\n"));
  CHECK(Has(Succeed({"inspect", folder.Path("game.fbf"), "--json"}).output, "\"widest_outline\": 3"));
}

TEST_CASE("field convert: messages about a page name its font") {
  const Folder folder;
  Succeed(folder.Bake("ui.json", {"--msdf", "--fnt", "atlas"}));
  Succeed(folder.Bake("pixi.xml", {"--msdf"}));
  const std::string in_use = Concat("another font uses it: ", folder.Path("ui.json"));
  ExpectRefusal(1, in_use, folder.Bake("ui.png", {}));
  ExpectRefusal(1, in_use, {"preview", folder.Path("pixi.xml"), "-o", folder.Path("ui.png")});
  ExpectRefusal(1, Concat("give ", folder.Path("ui.json")), {"preview", folder.Path("ui.png")});
  ExpectRefusal(1, Concat("give ", folder.Path("pixi.xml")), {"inspect", folder.Path("pixi_0.png")});
  ExpectRefusal(2, "must end in .json", folder.Bake("a.fnt", {"--msdf", "--fnt", "atlas"}));
  ExpectRefusal(2, "such as --size 24", {kSerif, "-o", folder.Path("a.fbf")});
}

}  // namespace fontbake::test
