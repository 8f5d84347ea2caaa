#include "arrange/packed.hpp"

#include <algorithm>
#include <bit>

#include "bake/bake.hpp"
#include "tests/support/system_fonts.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

using namespace tool;

GlyphSet RandomGlyphs(Random& random, int count, int largest) {
  GlyphSet set{{}, 20, 15, {}};
  for (int i = 0; i < count; ++i) {
    Image image = Image::Blank(random.Between(1, largest), random.Between(1, largest));
    for (std::uint8_t& pixel : image.pixels) pixel = static_cast<std::uint8_t>(random.Between(1, 255));
    set.Add(static_cast<char32_t>(' ' + i), {5, GlyphImage{image, {random.Between(-3, 3), random.Between(-9, 0)}}});
  }
  return set;
}

Font Pack(const GlyphSet& set, const PackOptions& options) {
  Report report;
  return ArrangePacked(set, options, Workers(), report);
}

double Fullness(const Font& font) {
  double boxes = 0;
  std::vector<Point> seen;
  for (const Glyph& glyph : font.glyphs()) {
    const Rect rect = glyph.fill.rect;
    if (rect.empty() || std::ranges::count(seen, Point{rect.x, rect.y}) > 0) continue;
    seen.push_back({rect.x, rect.y});
    boxes += (rect.width + 1) * (rect.height + 1);
  }
  return boxes / static_cast<double>(font.pages()[0].pixels.size());
}

TEST_CASE("each glyph comes back whole, with nothing else within its padding and spacing") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const GlyphSet set = RandomGlyphs(random, random.Between(1, 150), random.Between(2, 24));
    const PackOptions options{{random.Between(64, 200), random.OneIn(3)}, random.Between(0, 2), random.Between(0, 3)};
    const Font font = Pack(set, options);
    const Rect bounds = font.pages()[0].bounds();
    for (const Page& page : font.pages()) CHECK(page.bounds() == bounds);
    CHECK(std::max(bounds.width, bounds.height) <= options.pages.longest_side);
    CHECK((!options.pages.power_of_two || std::has_single_bit<unsigned>(bounds.width * bounds.height)));
    for (const auto& [code_point, id] : set.characters) {
      const LooseGlyph& loose = set.glyphs[id];
      const Ink& ink = font.Find(code_point)->fill;
      const Page& page = font.pages()[ink.page];
      const auto grown = [&](int by) {
        return Rect{ink.rect.x - by, ink.rect.y - by, ink.rect.width + 2 * by, ink.rect.height + 2 * by};
      };
      CHECK(Crop(page, ink.rect).pixels == loose.fill.image.pixels);
      CHECK(ink.offset == Point{loose.fill.offset.x, loose.fill.offset.y + set.baseline});
      CHECK(Intersect(grown(options.padding), bounds) == grown(options.padding));
      CHECK(InkBounds(page, Intersect(grown(2 * options.padding + options.spacing), bounds)) == ink.rect);
    }
  }
}

TEST_CASE("identical bitmaps are stored once") {
  Random random(1);
  GlyphSet set = RandomGlyphs(random, 3, 9);
  set.glyphs[2].fill.image = set.glyphs[0].fill.image;
  const Font font = Pack(set, {});
  CHECK(font.glyphs()[2].fill.rect == font.glyphs()[0].fill.rect);
  CHECK(font.glyphs()[1].fill.rect != font.glyphs()[0].fill.rect);
}

TEST_CASE("with powers of two, the page is the smallest and squarest that holds them") {
  const std::vector<Size> boxes(32, {8, 8});
  CHECK(PackBoxes(boxes, {4096, true}).value().page == Size{64, 32});
  CHECK(PackBoxes(std::span(boxes).first(17), {4096, true}).value().page == Size{64, 32});
  CHECK(PackBoxes(std::span(boxes).first(16), {4096, true}).value().page == Size{32, 32});
  CHECK(PackBoxes(boxes, {40, true}).value().page_count == 2);
}

TEST_CASE("glyphs that fit no page, or too many pages, are errors") {
  Random random(2);
  GlyphSet set = RandomGlyphs(random, 2000, 15);
  CHECK_THROWS_WITH_AS(Pack(set, {{16}}), doctest::Contains("more than 256 pages"), Failure);
  set.glyphs['A' - ' '].fill.image = Image::Blank(64, 3);
  CHECK_THROWS_WITH_AS(Pack(set, {{64}}), doctest::Contains("too small for A; they need a side of 65"), Failure);
}

TEST_CASE("transparent pixels beside coloured ink have its colour, so that filtering gives no fringe") {
  const Image red{1, 1, PixelKind::Rgba, {200, 0, 0, 255}};
  PackOptions options;
  options.padding = 1;
  const Font font = Pack({{}, 9, 7, {{2, GlyphImage{red, {}}}}, {{U'A', 0}}}, options);
  const Rect rect = font.Find(U'A')->fill.rect;
  CHECK(font.pages()[0].color(rect.x - 1, rect.y + 1) == Color(200, 0, 0, 0));
}

TEST_CASE("a whole font keeps its layers apart, and its letters at a byte a pixel beside colours") {
  Random random(3);
  GlyphSet set = RandomGlyphs(random, 20, 9);
  set.info.outline_kind = OutlineKind::Plain;
  set.glyphs[1].under = set.glyphs[2].fill;
  set.Add(0x1F600, {4, {{{1, 1, PixelKind::Rgba, {90, 90, 90, 255}}, {}}, InkKind::Colored}});
  PackOptions options;
  options.keeps_layers = true;
  const Font font = Pack(set, options);
  REQUIRE(font.pages().size() == 2);
  CHECK(font.pages()[font.glyphs()[1].fill.page].holds == PageKind::Coverage);
  CHECK(CopyLayer(font, font.glyphs()[1].outline).image.pixels == set.glyphs[2].fill.image.pixels);
  const GlyphLayer grey = CopyLayer(font, font.Find(0x1F600)->fill);
  CHECK((grey.kind == InkKind::Colored && grey.image.color(0, 0) == Color(90, 90, 90)));
}

TEST_CASE("shared glyphs and glyphs without a character outlive the removal of characters") {
  Random random(4);
  GlyphSet set = RandomGlyphs(random, 3, 9);
  set.characters.push_back({'A', 2});
  set.glyphs.push_back({Length::From64ths(100), set.glyphs[0].fill});
  set.kerning = {{1, 2, -1}, {2, 3, Length::From64ths(-10)}};
  CHECK(set.RemoveCharacters([](char32_t c) { return c == '!' || c == '"'; }).size() == 2);
  const Font font = Pack(Unpack(Pack(set, {})), {});
  REQUIRE(font.glyphs().size() == 3);
  CHECK(font.IdOf('A') == 1);
  CHECK(font.glyphs()[2].advance.in_64ths() == 100);
  CHECK(font.kerning().size() == 1);
  CHECK(font.GlyphKerning(1, 2).in_64ths() == -10);
}

TEST_CASE("Latin-1 fills 95% of its page") {
  for (const int size : {16, 64}) {
    BakeOptions options;
    options.font = kSerif;
    options.size = size;
    options.chars = {"latin1"};
    Report report;
    CHECK(Fullness(Pack(BakeGlyphs(options, report), {})) >= 0.95);
  }
}

}  // namespace
}  // namespace fontbake::test
