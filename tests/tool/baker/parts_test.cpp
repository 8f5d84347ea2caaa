// The baker's parts that need no font file.
#include <algorithm>

#include <fontbake/stored_image.hpp>

#include "arrange/cell_fit.hpp"
#include "characters/character_set.hpp"
#include "reference.hpp"
#include "sources/outline/coverage.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

using namespace tool;

using Boxed = std::pair<char32_t, LooseGlyph>;

Boxed Box(char32_t code_point, int advance, Rect ink) {
  LooseGlyph glyph{advance, GlyphImage{Image::Blank(ink.width, ink.height), {ink.x, ink.y}}};
  std::ranges::fill(glyph.fill.image.pixels, 255);
  return {code_point, glyph};
}

GlyphSet SetOf(const std::vector<Boxed>& boxes) {
  GlyphSet set{{}, 1, 0, {}};
  for (const auto& [code_point, glyph] : boxes) set.Add(code_point, glyph);
  return set;
}

Font Arrange(const GlyphSet& set, const GridOptions& options) {
  Report report;
  return ArrangeGrid(set, options, report);
}

CharacterSet Parse(const std::string& text) { return ParseCharacterSet({&text, 1}); }

}  // namespace

TEST_CASE("the smallest cell holds all ink clear of the padding, and no smaller one does") {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    GlyphSet glyphs = SetOf({});
    for (char32_t c = 'A'; c < 'E'; ++c) {
      const Rect ink{random.Between(-3, 3), random.Between(-9, 2), random.Between(1, 9), random.Between(1, 9)};
      glyphs.Add(c, Box(c, random.Between(0, 10), ink).second);
    }
    if (random.OneIn(3)) MakeFixedPitch(glyphs);
    GridOptions options{{}, random.OneIn(2) ? CellAlign::Left : CellAlign::Center, {}, random.Between(0, 2), false};
    const CellFit fit(glyphs, options);
    const Size cell = fit.smallest_cell();
    options.cell = cell;
    const Font font = Arrange(glyphs, options);
    const int pad = options.padding;
    for (const auto& [code_point, id] : glyphs.characters) {
      const LooseGlyph& glyph = glyphs.glyphs[id];
      const int byte = static_cast<int>(code_point);
      const Rect room{byte % 16 * cell.width + pad, byte / 16 * cell.height + pad, cell.width - 2 * pad,
                      cell.height - 2 * pad};
      CHECK((Crop(font.pages()[0], InkBounds(font.pages()[0], room)).pixels == glyph.fill.image.pixels));
    }
    for (const Size smaller : {Size{cell.width - 1, cell.height}, Size{cell.width, cell.height - 1}}) {
      CHECK_FALSE(std::ranges::all_of(CellGlyphsOf(glyphs),
                                      [&](const CellGlyph& glyph) { return fit.Place(glyph, smaller).whole; }));
      options.cell = smaller;
      CHECK_THROWS_AS(Arrange(glyphs, options), Failure);
    }
  }
}

TEST_CASE("spare rows are split, and left-aligned cells take up negative bearings") {
  const GridOptions left{Size{8, 10}, CellAlign::Left, {}, 0, false};
  const Font mixed = Arrange(SetOf({Box('a', 5, {1, -4, 3, 4}), Box('j', 3, {-2, -4, 4, 6})}), left);
  CHECK(mixed.baseline() == 6);
  CHECK((mixed.Find('a')->advance == 5 && mixed.Find('a')->fill.offset == Point{1, 2}));
  CHECK((mixed.Find('j')->advance == 5 && mixed.Find('j')->fill.offset == Point{0, 2}));
  const Font even = Arrange(SetOf({Box('a', 3, {1, -4, 3, 4}), Box('j', 3, {-2, -4, 4, 6})}), left);
  CHECK((even.Find('a')->advance == 3 && even.Find('a')->fill.offset.x == 3));
  CHECK((even.Find('j')->advance == 3 && even.Find('j')->fill.offset.x == 0));
}

TEST_CASE("fixed pitch is the widest ASCII advance") {
  GlyphSet set = SetOf({Box('W', 9, {0, 0, 9, 1}), Box('i', 3, {1, 0, 1, 1}), Box(0xC6, 12, {0, 0, 12, 1})});
  MakeFixedPitch(set);
  const std::vector<LooseGlyph>& glyphs = set.glyphs;
  for (const LooseGlyph& glyph : glyphs) CHECK(glyph.advance == 9);
  CHECK(glyphs[1].fill.offset.x == 4);
  CHECK(glyphs[2].fill.offset.x == -2);
}

TEST_CASE("a soft hyphen that does not fit leaves no ink") {
  const Font font = Arrange(SetOf({Box('a', 2, {0, -2, 2, 2}), Box(0xAD, 9, {0, -1, 9, 1})}), {});
  CHECK(std::ranges::count(font.pages()[0].pixels, 255) == 4);
  CHECK(font.pages()[0].width == 32);
}

TEST_CASE("character sets") {
  const CharacterSet set = Parse("65, 0x42-0X43,u+1F600,U+0400-0401,66");
  CHECK((set.characters == std::vector<char32_t>{65, 66, 67, 0x400, 0x401, 0x1F600}));
  CHECK((set.singles == std::vector<char32_t>{65, 66, 0x1F600}));
  CHECK(Parse("0-255").characters == Parse("Latin-1").characters);
  CHECK(Parse("cp1252").characters.size() == 218);
  CHECK(Parse("box-drawing,digits").characters.size() == 138);
  CHECK(Parse("all").all);
  for (const char* wrong :
       {"", "65,", "abc", "90-65", "U+110000", "99999999999", "U+D800", "0-9", "0x", "-5", "1-2-3"}) {
    CHECK_THROWS_AS(Parse(wrong), UsageError);
  }
}

TEST_CASE("every pixel mode and direction of rows") {
  const auto coverage = [](FT_Pixel_Mode mode, int pitch, Bytes bytes) {
    FT_Bitmap bitmap{};
    bitmap.rows = bitmap.width = 2;
    bitmap.pitch = pitch;
    bitmap.buffer = bytes.data();
    bitmap.pixel_mode = mode;
    return ToCoverage(bitmap).value_or(Image{}).pixels;
  };
  CHECK((coverage(FT_PIXEL_MODE_MONO, 1, {0x80, 0x40}) == Bytes{255, 0, 0, 255}));
  CHECK((coverage(FT_PIXEL_MODE_GRAY2, 1, {0x60, 0xC0}) == Bytes{85, 170, 255, 0}));
  CHECK((coverage(FT_PIXEL_MODE_GRAY4, 1, {0x1F, 0x80}) == Bytes{17, 255, 136, 0}));
  CHECK((coverage(FT_PIXEL_MODE_GRAY, -3, {1, 2, 9, 3, 4, 9}) == Bytes{3, 4, 1, 2}));
  CHECK((coverage(FT_PIXEL_MODE_BGRA, 8, {0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 4}) == Bytes{1, 2, 3, 4}));
}

TEST_CASE("scaling down takes the mean of each area") {
  const GlyphImage half = Scale(Box('a', 0, {-1, -2, 3, 2}).second.fill, 2, 1);
  CHECK(half.rect() == Rect{-1, -1, 2, 1});
  CHECK((half.image.pixels == Bytes{128, 255}));
}

}  // namespace fontbake::test
