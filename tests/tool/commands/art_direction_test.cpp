// --scale, --glyph, --kern, the placing of icons, and folders of pictures.
#include <cmath>
#include <filesystem>

#include <fontbake/layers.hpp>
#include <fontbake/load.hpp>
#include <fontbake/save.hpp>

#include "arrange/enlarge.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"
#include "harness.hpp"

namespace fontbake::test {
namespace {

using tool::Concat;

constexpr const char* kBitmapFont = "/usr/share/fonts/X11/misc/6x13.pcf.gz";
constexpr const char* kArabicFont = "/usr/share/fonts/truetype/noto/NotoSansArabic-Regular.ttf";
constexpr const char* kBoxFont = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
constexpr Color kNothing{0, 0, 0, 0}, kRedInk{255, 0, 0};

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

struct Studio : Scratch {
  std::string said;

  Font Make(const std::string& output, const Words& words) {
    const tool::Response response = Succeed(words + Words{"-o", Path(output)});
    said = response.output + response.messages;
    Result<Font> font = LoadFont(Path(output));
    REQUIRE(font);
    return *font;
  }
  void Refuse(int status, const std::string& cause, const std::string& output, const Words& words) const {
    ExpectRefusal(status, cause, words + Words{"-o", Path(output)});
  }
  std::string Draw(const std::string& name, Size canvas, Rect box, Color ink = {}, Color ground = kNothing) const {
    StoredImage picture{canvas.width, canvas.height, ColorType::Rgba, {}, {}};
    for (int i = 0; i < canvas.width * canvas.height; ++i) {
      const Color color = Intersect({i % canvas.width, i / canvas.width, 1, 1}, box).empty() ? ground : ink;
      picture.pixels.insert(picture.pixels.end(), {color.r, color.g, color.b, color.a});
    }
    std::filesystem::create_directories(tool::ToPath(Path(name)).parent_path());
    return Write(name, *EncodePng(picture));
  }
};

// From the pen on the baseline.
Rect InkOf(const Font& font, char32_t c) {
  REQUIRE(font.Find(c) != nullptr);
  const Ink& ink = font.Find(c)->fill;
  return {ink.offset.x, ink.offset.y - font.baseline(), ink.rect.width, ink.rect.height};
}

double CentreOfInk(const Font& font, char32_t c) {
  const GlyphImage fill = CopyLayer(font, font.Find(c)->fill);
  double sum = 0, moment = 0;
  for (int y = 0; y < fill.image.height; ++y) {
    for (int x = 0; x < fill.image.width; ++x) {
      sum += fill.image.alpha(x, y);
      moment += fill.image.alpha(x, y) * (fill.offset.x + x + 0.5);
    }
  }
  return moment / sum;
}

void CheckMetricsAreScaled(const Font& small, const Font& large, int scale) {
  CHECK(large.line_height() == scale * small.line_height());
  REQUIRE(large.characters().size() == small.characters().size());
  std::size_t wrong = 0;
  for (const Character& c : small.characters()) {
    wrong += large.Find(c.code_point)->advance.in_64ths() != scale * small.glyphs()[c.glyph].advance.in_64ths();
  }
  REQUIRE(large.kerning().size() == small.kerning().size());
  for (const KerningPair& pair : small.kerning()) {
    wrong += large.GlyphKerning(pair.left, pair.right).in_64ths() != scale * pair.amount.in_64ths();
  }
  CHECK(wrong == 0);
  CHECK(large.baseline() == scale * small.baseline());
  if (!small.info().grid) return;
  CHECK(
      (large.info().grid->cell == Size{scale * small.info().grid->cell.width, scale * small.info().grid->cell.height}));
}

void CheckPixelsAreRepeated(const Font& small, const Font& large, char32_t c, int scale) {
  const GlyphImage one = Flatten(small, *small.Find(c)), many = Flatten(large, *large.Find(c));
  REQUIRE((many.rect() ==
           Rect{scale * one.offset.x, scale * one.offset.y, scale * one.image.width, scale * one.image.height}));
  int wrong = 0;
  for (int y = 0; y < many.image.height; ++y) {
    for (int x = 0; x < many.image.width; ++x) wrong += many.image.alpha(x, y) != one.image.alpha(x / scale, y / scale);
  }
  CHECK(wrong == 0);
}

}  // namespace

TEST_CASE("scale: the metrics are exact multiples, and the ink keeps its place") {
  Studio studio;
  const std::string icon = "@=" + studio.Draw("icon.png", {37, 50}, {0, 0, 37, 50}, {255, 255, 255, 200});
  const std::pair<const char*, Words> cases[] = {
      {"a.fbf", {"--size", "14", "--glyph", "H:advance=12.5,x=2", "--kern", "HH:-1.25", "--icon", icon}},
      {"b.fnt", {"--size", "11", "--bold", "--outline", "0.5", "--shadow", "1,1", "--letter-spacing", "1"}},
      {"c.fbf", {"--size", "13", "--fixed", "--line-height", "21"}},
      {"d.fbf", {"--size", "12", "--sdf", "--sdf-range", "4"}},
      {"e.bmp", {"--glyph", "H:x=1"}},
      {"f.bff", {"--size", "12", "--italic", "--padding", "1"}},
      {"g.png", {"--size", "12", "--align", "left", "--fixed"}}};
  for (const auto& each : cases) {
    const Words words = Words{kSerif, "--chars", "ascii"} + each.second;
    const Font small = studio.Make(each.first, words);
    for (const int scale : {2, 3}) {
      INFO(std::string(each.first), " at ", scale);
      const Font large = studio.Make(Concat(scale, each.first), words + Words{"--scale", Concat(scale)});
      CheckMetricsAreScaled(small, large, scale);
      for (const char32_t c : std::u32string_view(U"HOimo@")) {
        CHECK(std::abs(CentreOfInk(large, c) / scale - CentreOfInk(small, c)) < 0.6);
      }
    }
  }
}

TEST_CASE("scale: an outline is drawn anew, as at the larger size") {
  Studio studio;
  const Font scaled = studio.Make("a.fbf", {kSerif, "--size", "14", "--scale", "3", "--chars", "ascii"});
  const Font direct = studio.Make("b.fbf", {kSerif, "--size", "42", "--chars", "ascii"});
  for (char32_t c = 'a'; c <= 'z'; ++c) {
    CHECK(InkOf(scaled, c).height == InkOf(direct, c).height);
    const double more_room = scaled.Find(c)->advance.pixels() - direct.Find(c)->advance.pixels();
    CHECK(std::abs(CentreOfInk(scaled, c) - CentreOfInk(direct, c) - more_room / 2) < 0.1);
  }
}

TEST_CASE("scale: lines that join still meet, and a shaper gets the larger size") {
  Studio studio;
  for (const char* size : {"11", "14", "16"}) {
    const Font font = studio.Make("a.fnt", {kBoxFont, "--size", size, "--scale", "8", "--chars", "U+2500"});
    CHECK(InkOf(font, 0x2500).x <= 0);
    CHECK(InkOf(font, 0x2500).right() >= font.Find(0x2500)->advance.pixels());
  }
  const Words words{kArabicFont, "--size", "14", "--letter-spacing", "1", "--chars", "U+0627-U+0629"};
  const Font small = studio.Make("b.fbf", words), large = studio.Make("c.fbf", words + Words{"--scale", "3"});
  CheckMetricsAreScaled(small, large, 3);
  CHECK(large.parts().shaping.at(0).em_width == 42);
  CHECK(large.parts().shaping.at(0).added_advance == 3);
}

TEST_CASE("scale: pixel fonts and convert repeat their pixels") {
  Studio studio;
  studio.Make("in.fnt", {kSerif, "--size", "12", "--chars", "ascii"});
  for (const Words& source :
       {Words{kBitmapFont, "--chars", "ascii"}, Words{"convert", studio.Path("in.fnt"), "--no-kerning"}}) {
    for (const std::string name : {"a.fbf", "b.bff"}) {
      const Words words = source + Words{"--outline", "1", "--glyph", "g:y=-1"} +
                          (source[0] == kBitmapFont ? Words{"--size", "13"} : Words{});
      const Font small = studio.Make(name, words), large = studio.Make("3" + name, words + Words{"--scale", "3"});
      CHECK(large.line_height() == 3 * small.line_height());
      CHECK(large.Find('g')->advance == 3 * small.Find('g')->advance.pixels());
      CheckPixelsAreRepeated(small, large, 'g', 3);
    }
  }
}

TEST_CASE("scale: a glyph that outgrows its cell loses the rows that repeat") {
  const GlyphImage tall{{1, 6, PixelKind::Coverage, {200, 0, 90, 90, 255, 40}}, {3, -5}};
  const GlyphImage squeezed = tool::SqueezeInto(tall, {0, -4, 2, 8});
  CHECK((squeezed.image.pixels == Bytes{200, 0, 90, 255, 40}));
  CHECK((squeezed.rect() == Rect{1, -4, 1, 5}));
}

TEST_CASE("scale: what cannot be scaled is refused") {
  Studio studio;
  studio.Refuse(2, "past the limit of 1024", "a.fnt", {kSerif, "--size", "600", "--scale", "2"});
  studio.Refuse(2, "--pot cannot apply", "a.bmp", {kSerif, "--pot", "--scale", "3"});
  studio.Refuse(2, "needs --scale 1", "a.bmp", {kSerif, "--preset", "gskit", "--scale", "2"});
  studio.Draw("art/A.png", {300, 9}, {0, 0, 300, 8});
  studio.Refuse(1, "past the limit of 2048", "a.fbf", {"convert", studio.Path("art"), "--scale", "8"});
  studio.Refuse(1, "the icon is past the limit", "a.fbf",
                {kSerif, "--size", "16", "--icon", "@=" + studio.Path("art/A.png"), "--scale", "8"});
  studio.Make("field.fbf", {kSerif, "--size", "12", "--sdf", "--chars", "65"});
  studio.Refuse(2, "distance field", "a.fbf", {"convert", studio.Path("field.fbf"), "--scale", "2"});
}

TEST_CASE("fixes: an advance and a kerning amount are set, and ink is moved") {
  Studio studio;
  const Words bake{kSerif, "--size", "16", "--chars", "ascii"};
  const Words fixes{"--glyph", "H:advance=14,x=1,y=-1", "--glyph", "::advance=7",     "--glyph", ",:advance=8",
                    "--glyph", "=:advance=11",          "--glyph", "U+0020:advance=6"};
  const Words pairs{"--kern",     "AV:-5",  "--kern",         ":,:1",   "--kern", ",,:2",   "--kern",
                    "U+0041,B:3", "--kern", "U+0042U+0043:4", "--kern", "VA:0",   "--kern", "U+:-1"};
  const Font plain = studio.Make("plain.fbf", bake);
  REQUIRE(plain.Kerning('V', 'A') != 0);
  for (const Words& source : {bake, Words{"convert", studio.Path("plain.fbf")}}) {
    for (const std::string name : {"a.fbf", "b.fnt", "c.bmp"}) {
      INFO(source[0], " to ", name);
      const Font font = studio.Make(name, source + fixes + (name == "c.bmp" ? Words{} : pairs));
      const std::pair<char32_t, int> advances[] = {{'H', 14}, {':', 7}, {',', 8}, {'=', 11}, {' ', 6}};
      for (const auto& each : advances) CHECK(font.Find(each.first)->advance == each.second);
      CHECK(InkOf(font, 'H').x == InkOf(plain, 'H').x + 1);
      CHECK(InkOf(font, 'H').y - InkOf(font, 'E').y == -1);
      CHECK(font.Find('E')->advance == plain.Find('E')->advance);
      if (name == "c.bmp") continue;
      CHECK((std::vector{font.Kerning('A', 'V'), font.Kerning(':', ','), font.Kerning(',', ','), font.Kerning('A', 'B'),
                         font.Kerning('B', 'C'), font.Kerning('V', 'A'),
                         font.Kerning('U', '+')} == std::vector{-5, 1, 2, 3, 4, 0, -1}));
    }
  }
  CHECK(studio.Make("d.fbf", bake + Words{"--glyph", "H:advance=9.25"}).Find('H')->advance.in_64ths() == 592);
}

TEST_CASE("fixes: a shared glyph is split, and keeps its kerning") {
  Studio studio;
  const Font caps = studio.Make("caps.fbf", {kSerif, "--size", "32", "--chars", "65-90", "--kern", "AA:3"});
  const Font font = studio.Make(
      "a.fbf", {"convert", studio.Path("caps.fbf"), "--both-cases", "--glyph", "a:advance=5,y=2", "--kern", "vA:7"});
  CHECK(font.IdOf('b') == font.IdOf('B'));
  CHECK(font.Find('a')->advance == 5);
  CHECK(font.Find('A')->advance == caps.Find('A')->advance);
  CHECK((InkOf(font, 'A') == InkOf(caps, 'A')));
  CHECK(font.Kerning('v', 'A') == 7);
  CHECK(font.Kerning('V', 'A') == caps.Kerning('V', 'A'));
  CHECK(font.Kerning('a', 'v') == caps.Kerning('A', 'V'));
  CHECK((std::vector{font.Kerning('a', 'a'), font.Kerning('a', 'A'), font.Kerning('A', 'a')} == std::vector{3, 3, 3}));
}

TEST_CASE("fixes: one that could not act is refused") {
  Studio studio;
  const Words bake{kSerif, "--size", "16", "--chars", "ascii"};
  for (const char* bad : {"H", "H:", "HH:x=1", "H:z=1", "H:x=0.5", "H:advance=-1", "H:advance=+1", ":x=1"}) {
    studio.Refuse(2, "--glyph", "a.fbf", bake + Words{"--glyph", bad});
  }
  for (const char* bad : {"AV", "A:1", "AVA:1", "AV:", "U+0041:1"}) {
    studio.Refuse(2, "--kern", "a.fbf", bake + Words{"--kern", bad});
  }
  studio.Refuse(1, "has no Ж", "a.fbf", bake + Words{"--glyph", "Ж:x=1"});
  studio.Refuse(1, "has no Ж", "a.fbf", bake + Words{"--kern", "AЖ:1"});
  studio.Refuse(1, "is blank", "a.fbf", bake + Words{"--glyph", " :x=1"});
  studio.Refuse(2, "has a fraction", "a.fnt", bake + Words{"--kern", "AV:0.5"});
  studio.Refuse(2, "--kern", "a.bmp", bake + Words{"--kern", "AV:1"});
  studio.Refuse(1, "left of the pen", "a.bff", bake + Words{"--glyph", "H:x=-3"});
  studio.Refuse(1, "needs advance=", "a.bmp", {kSerif, "--preset", "gskit", "--glyph", "H:advance=2"});

  const Words shaped = bake + Words{"--fallback", kArabicFont, "--chars", "U+0627-U+0629"};
  CHECK(studio.Make("shaped.fbf", shaped + Words{"--glyph", "H:advance=3"}).Find('H')->advance == 3);
  for (const Words& source : {shaped, Words{"convert", studio.Path("shaped.fbf")}}) {
    studio.Refuse(1, "a Shaper places", "a.fbf", source + Words{"--glyph", "U+0628:x=1"});
    studio.Refuse(1, "a Shaper places", "a.fbf", source + Words{"--kern", "U+0627,U+0628:1"});
  }
}

TEST_CASE("icons: they are level with the capitals, and pixel art is never blurred in silence") {
  Studio studio;
  const std::string small = "@=" + studio.Draw("small.png", {9, 9}, {1, 1, 7, 7}, kRedInk);
  const auto bake = [&](const std::string& icon) {
    return studio.Make("a.fbf", {kSerif, "--size", "32", "--chars", "72", "--icon", icon});
  };
  const Font font = bake(small);
  const Rect level = InkOf(font, '@');
  CHECK(std::abs((level.y - InkOf(font, 'H').y) - (0 - level.bottom())) <= 1);
  CHECK((InkOf(bake(small + "#x=2,y=-3"), '@') == Rect{level.x + 2, level.y - 3, 7, 7}));
  CHECK((InkOf(bake(small + "#height=21,align=baseline"), '@') == Rect{level.x, -21, 21, 21}));
  CHECK_FALSE(Has(studio.said, "blurred"));
  CHECK(InkOf(bake(small + "#height=10"), '@').height == 10);
  CHECK(Has(studio.said, "blurred by going from 7 to 10 px"));

  CHECK(InkOf(bake("@=" + studio.Draw("line.png", {33, 33}, {0, 0, 33, 33}, kRedInk)), '@').height == 33);
  CHECK_FALSE(Has(studio.said, "blurred"));
  const std::string tall = "@=" + studio.Draw("tall.png", {50, 50}, {0, 0, 50, 50}, kRedInk);
  studio.Refuse(1, "#height=50", "b.fbf", {kSerif, "--size", "32", "--icon", tall, "--strict"});
  studio.Refuse(2, "height=16", "b.fbf", {kSerif, "--size", "32", "--icon", tall + "#height=0"});
}

TEST_CASE("folder: each picture keeps its place in its canvas") {
  Studio studio;
  studio.Draw("art/H.png", {8, 12}, {1, 2, 6, 7});
  studio.Draw("art/u+0067.PNG", {7, 12}, {2, 4, 4, 8});
  studio.Draw("art/E\u0301.png", {8, 12}, {1, 0, 5, 9});
  studio.Draw("art/..png", {3, 12}, {1, 8, 1, 1});
  for (const char* litter : {"._H.png", "Thumbs.db", ".DS_Store", "H.psd", "notes.txt"}) {
    studio.Write(Concat("art/", litter), std::string_view("litter"));
  }
  const Words convert{"convert", studio.Path("art")};
  const Font font = studio.Make("a.fnt", convert + Words{"--strict", "--depfile", studio.Path("a.d")});
  CHECK(font.characters().size() == 5);
  CHECK(font.line_height() == 12);
  CHECK((InkOf(font, 'H') == Rect{1, -7, 6, 7}));
  CHECK((InkOf(font, 'g') == Rect{2, -5, 4, 8}));
  CHECK((InkOf(font, 0xC9) == Rect{1, -9, 5, 9}));
  CHECK(font.Find('.')->advance == 3);
  CHECK(font.Find(' ')->advance == 4);
  Succeed({"inspect", studio.Path("art")});
  const Bytes rule = studio.Read("a.d");
  for (const char* input : {"/art:\n", "/art/H.png:\n"}) CHECK(Has(std::string(rule.begin(), rule.end()), input));

  const Font spaced = studio.Make("b.fbf", convert + Words{"--both-cases", "--letter-spacing", "2"});
  CHECK(spaced.Find('h')->advance == 10);
  CHECK(spaced.IdOf(0xE9) == spaced.IdOf(0xC9));

  studio.Draw("art/1.png", {5, 10}, {0, 0, 4, 7});
  CHECK(InkOf(studio.Make("c.fbf", convert), '1').bottom() == 0);
  CHECK(Has(studio.said, "12 px high, but not 1"));
  CHECK(InkOf(studio.Make("c.fbf", convert + Words{"--in-baseline", "9", "--strict"}), '1').y == -9);
}

TEST_CASE("folder: a background is found, and mistakes are named") {
  Studio studio;
  const Words convert{"convert", studio.Path("art")};
  studio.Draw("art/A.png", {8, 8}, {1, 1, 5, 6}, {0, 0, 0}, {});
  CHECK((InkOf(studio.Make("a.fbf", convert), 'A') == Rect{1, -6, 5, 6}));
  studio.Draw("art/B.png", {8, 8}, {1, 1, 5, 6});
  studio.Write("art/C.jpg", std::string_view("a photo"));
  studio.Make("a.fbf", convert);
  CHECK(Has(studio.said, "solid boxes: A"));
  CHECK(Has(studio.said, "C.jpg is left out"));

  studio.Refuse(2, "another folder", "art/a.fnt", convert);
  studio.Refuse(2, "each picture is one cell", "a.fnt", convert + Words{"--in-cell", "8x8"});
  studio.Refuse(1, "fontbake convert", "a.bmp", {studio.Path("art")});
  studio.Refuse(1, "it is a folder, and a file is needed", "a.bmp", {kSerif, "--chars-from", studio.Path("art")});
  studio.Refuse(1, "has no PNG", "out/a.fnt", {"convert", studio.Path("art/../art/..")});
  studio.Draw("art/U+0041.png", {8, 8}, {1, 1, 5, 6});
  studio.Refuse(1, "are both U+0041", "a.fnt", convert);
  studio.Draw("art/A copy.png", {8, 8}, {1, 1, 5, 6});
  studio.Refuse(1, "A copy.png: the name is not one character", "a.fnt", convert);
}

}  // namespace fontbake::test
