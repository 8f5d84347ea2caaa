// Effects, from the command line to the font that the written file holds.
#include <algorithm>
#include <cmath>

#include "effects/filters.hpp"
#include "preview/canvas.hpp"
#include "tests/tool/effects/looks.hpp"

namespace fontbake::test {
namespace {

TEST_CASE("a plain outline keeps the glyph in RGB, and the designer's advances") {
  const Font bare = Baked({}), outlined = Baked({"--outline", "2"});
  CHECK(outlined.info().outline_kind == OutlineKind::Plain);
  CHECK(outlined.info().outline == 2);
  CHECK(outlined.line_height() == bare.line_height() + 4);
  for (const char32_t c : std::u32string(U"Hgj@.")) {
    CHECK(outlined.Find(c)->advance == bare.Find(c)->advance);
    const Look look = LookOf(outlined, c);
    for (const auto& [at, color] : LookOf(bare, c)) {
      REQUIRE(look.at(at).r == color.a);
      REQUIRE(look.at(at).a > 240);
    }
  }
}

TEST_CASE("a shadow is the glyph moved, and a blur loses none of it") {
  const Look bare = LookOf(Baked({}), 'R'), hard = LookOf(Baked({"--shadow", "-40,3:FF0000"}), 'R');
  for (const auto& [at, color] : bare) {
    REQUIRE(hard.at({at.first - 40, at.second + 3}) == Color(255, 0, 0, std::min<int>(color.a, 254)));
  }
  CHECK(InkOf(LookOf(Baked({"--shadow", "50,0,6"}), 'R')) == doctest::Approx(2 * InkOf(bare)).epsilon(0.01));
}

TEST_CASE("no shadow covers a neighbour's fill") {
  const auto white_pixels = [](const Font& font) {
    tool::Canvas canvas({200, 60}, {0, 0, 255});
    canvas.Write(font, {20, 8}, "HMWHM", {});
    int count = 0;
    for (int i = 0; i < 200 * 60; ++i) count += canvas.picture().color(i % 200, i / 200) == Color() ? 1 : 0;
    return count;
  };
  const int bare = white_pixels(Baked({}));
  CHECK(bare > 100);
  CHECK(white_pixels(Baked({"--shadow", "-12,0"})) == bare);
}

TEST_CASE("edges and the transparent pixels beside them have the ink's colour") {
  const Scratch scratch;
  Made(scratch, "a.fnt", {kSerif, "--size", "24", "--color", "FFE0A0", "--glow", "4", "--outline", "1:FFE0A0"});
  const StoredImage page = tool::ValueOrThrow(DecodeImage(scratch.Read("a_0.png")));
  int fringe = 0, beside = 0;
  for (int y = 0; y < page.height; ++y) {
    for (int x = 1; x < page.width; ++x) {
      if (page.color(x - 1, y).a == 0 && page.color(x, y).a == 0) continue;
      beside += page.color(x, y).a == 0 ? 1 : 0;
      fringe += (page.color(x, y).argb() & 0xFFFFFF) != 0xFFE0A0 ? 1 : 0;
    }
  }
  CHECK(beside > 1000);
  CHECK(fringe == 0);
}

TEST_CASE("a gradient goes by the line's rows, and reaches both of its ends") {
  const Font font = Baked({"--gradient", "FF0000,0000FF"});
  std::map<int, int> red_of_row;
  for (const char32_t c : std::u32string(U"Hxg.'(")) {
    for (const auto& [at, color] : LookOf(font, c)) {
      REQUIRE(red_of_row.try_emplace(at.second, color.r).first->second == color.r);
    }
  }
  CHECK(red_of_row.begin()->second == 255);
  CHECK(red_of_row.at(-1) == 0);
  CHECK(std::ranges::is_sorted(red_of_row, std::greater(), [](const auto& row) { return row.second; }));
}

TEST_CASE("the text's colour tints all of a font's glyphs or none") {
  const auto colored_fills = [](const Words& effects) {
    const Font font = Baked(effects);
    return std::ranges::count(font.glyphs(), InkKind::Colored, [](const Glyph& glyph) { return glyph.fill.kind; });
  };
  CHECK(colored_fills({"--outline", "1", "--shadow", "1,1,2"}) == 0);
  CHECK(colored_fills({"--gradient", "FFFFFF,FFFFFF,0000FF"}) == 94);
  CHECK(colored_fills({"--outline", "1:0000FF", "--no-smoothing"}) == 94);
}

TEST_CASE("gamma raises coverage to a power") {
  const Look dense = LookOf(Baked({"--gamma", "2"}), 'e');
  for (const auto& [at, color] : LookOf(Baked({}), 'e')) {
    REQUIRE(dense.at(at).a == std::lround(255 * std::sqrt(color.a / 255.0)));
  }
}

TEST_CASE("a drawn sheet stays crisp, and keeps its colours") {
  const Color red{200, 0, 0};
  const Look outlined = LookOf(FromSheet(red, {"--outline", "1"}), 'A');
  CHECK(outlined.size() == 4 * 8);
  CHECK(Count(outlined, red) == 2 * 6);
  CHECK(Count(outlined, {0, 0, 0, 254}) == 4 * 8 - 2 * 6);

  const Look styled = LookOf(FromSheet({}, {"--bold", "--italic", "--color", "C80000"}), 'A');
  CHECK(styled.size() == 3 * 6);
  CHECK(Count(styled, red) == 3 * 6);
  CHECK(styled.begin()->first.second > styled.rbegin()->first.second);  // The leftmost pixel is below the rightmost.
}

TEST_CASE("bold pixel art keeps its slits open") {
  const GlyphImage m{{5, 2, PixelKind::Coverage, {255, 0, 255, 0, 255, 255, 0, 0, 0, 255}}, {}};
  CHECK(tool::Embolden(m).image.pixels == Bytes{255, 0, 255, 0, 255, 255, 255, 0, 0, 0, 255, 255});
}

TEST_CASE("a converted font's soft glyphs get about what FreeType gives their outlines") {
  const Scratch scratch;
  Made(scratch, "bare.fnt", {kSerif, "--size", "32"});
  const auto converted = [&](const Words& effects) {
    return InkOf(LookOf(Made(scratch, "a.fnt", {"convert", scratch.Path("bare.fnt")}, effects), 'S'));
  };
  for (const Words& effects : {Words{"--outline", "2.5"}, Words{"--italic"}}) {
    CHECK(converted(effects) == doctest::Approx(InkOf(LookOf(Baked(effects), 'S'))).epsilon(0.05));
  }
  CHECK(converted({"--bold"}) > 1.2 * converted({}));
}

TEST_CASE("one channel holds a hollow outline, and a shadow as partial coverage") {
  const double bare = InkOf(LookOf(Baked({}), 'H')), outlined = InkOf(LookOf(Baked({"--outline", "1"}), 'H'));
  CHECK(InkOf(LookOf(Baked({"--outline", "1"}, "a.bmp"), 'H')) == doctest::Approx(outlined - bare));
  const double shadowed = InkOf(LookOf(Baked({"--shadow", "30,0"}, "a.bmp"), 'H'));
  CHECK(shadowed == doctest::Approx(1.44 * bare).epsilon(0.01));
}

TEST_CASE("a .bff gets its outline in black") {
  const Look look = LookOf(Baked({"--outline", "2"}, "a.bff"), 'H');
  CHECK(Count(look, {0, 0, 0, 254}) > 50);
  CHECK(Count(look, {}) > 50);
}

TEST_CASE("preview colours a plain outline") {
  const Scratch scratch;
  Made(scratch, "a.fnt", {kSerif, "--size", "32", "--outline", "3"});
  Succeed({"preview", scratch.Path("a.fnt"), "--text", "H", "--outline-color", "12FF34", "-o", scratch.Path("p.png")});
  const StoredImage picture = tool::ValueOrThrow(DecodeImage(scratch.Read("p.png")));
  bool found = false;
  for (int x = 0; x < picture.width; ++x) found = found || picture.color(x, picture.height / 2) == Color(18, 255, 52);
  CHECK(found);
}

TEST_CASE("effects that cannot apply are wrong usage, and nothing is written") {
  const Scratch scratch;
  const auto refuse = [&](const char* cause, const char* name, Words words) {
    words.insert(words.end(), {kSerif, "--size", "16", "-o", scratch.Path(name)});
    words.insert(words.begin(), "bake");
    ExpectRefusal(2, cause, words);
  };
  refuse("--color is for .bff, .fnt, .xml, .json or .fbf only", "a.bmp", {"--color", "FF0000"});
  refuse("the colour of --outline", "a.png", {"--outline", "1:FF0000"});
  refuse("--sdf is for .fnt, .xml, .json or .fbf only", "a.bmp", {"--sdf"});
  refuse("--shadow cannot apply to a distance field", "a.fnt", {"--sdf", "--shadow", "1,1"});
  refuse("--color and --gradient", "a.fnt", {"--color", "FF0000", "--gradient", "000000,FFFFFF"});
  refuse("from 0.25 to 32", "a.fnt", {"--outline", "1,5"});
  refuse("from 0.25 to 32", "a.fnt", {"--outline", "nan"});
  refuse("hexadecimal", "a.fnt", {"--glow", "2:red"});
  refuse("X,Y", "a.fnt", {"--shadow", "2"});
  refuse("would hide", "a.fnt", {"--shadow", "0,0"});
  refuse("2 to 16 colours", "a.fnt", {"--gradient", "FF0000"});
  CHECK(scratch.Names().empty());

  Made(scratch, "a.fnt", {kSerif, "--size", "16", "--outline", "1:FF0000"});
  ExpectRefusal(2, "already", {"convert", scratch.Path("a.fnt"), "--bold", "-o", scratch.Path("b.fnt")});
  ExpectRefusal(2, "no plain outline",
                {"preview", scratch.Path("a.fnt"), "--outline-color", "000000", "-o", scratch.Path("p.png")});
}

}  // namespace
}  // namespace fontbake::test
