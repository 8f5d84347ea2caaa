// Strokes, synthetic styles and distance fields, against brute force and FreeType.
#include <algorithm>
#include <cmath>

#include "exact_shape.hpp"
#include "reference.hpp"
#include "sources/outline/outline.hpp"
#include "sources/outline/rasterizer.hpp"
#include "tests/support/system_fonts.hpp"

#include FT_OUTLINE_H
#include FT_SYNTHESIS_H

namespace fontbake::test {
namespace {

// The largest `error(value, distance)` in a bitmap and two pixels round it.
template <class Error>
double WorstError(const GlyphImage& bitmap, const ExactShape& shape, Error error) {
  const Image& image = bitmap.image;
  REQUIRE(!image.pixels.empty());
  double worst = 0;
  for (int y = -2; y < image.height + 2; ++y) {
    for (int x = -2; x < image.width + 2; ++x) {
      const int value = x >= 0 && y >= 0 && x < image.width && y < image.height ? image.alpha(x, y) : 0;
      worst = std::max(worst, error(value / 255.0, shape.Distance(bitmap.offset.x + x, bitmap.offset.y + y)));
    }
  }
  return worst;
}

// Of the pixels that lie wholly inside or outside the grown shape.
double StrokeError(const GlyphImage& stroke, const ExactShape& shape, double radius) {
  return WorstError(stroke, shape, [radius](double coverage, double distance) {
    return distance + radius > 0.75 ? 1 - coverage : distance + radius < -0.75 ? coverage : 0;
  });
}

}  // namespace

TEST_CASE("a stroke covers all that is within its radius, and nothing else") {
  for (const std::string& path : {VariableInter(), InterItalic(), std::string(kSerif)}) {
    tool::Rasterizer rasterizer(
        path, {.face = "", .instance = "", .axes = {}, .features = {}, .language = "", .hinting = tool::Hinting::None},
        {});
    rasterizer.SetSize(20);
    Reference reference(path, kUnhinted);
    for (const char32_t c : std::u32string_view(U"Ae&8%Åi")) {
      const ExactShape shape(reference.Load(c, 20)->outline);
      for (const double radius : {0.5, 2.0, 6.0}) {
        INFO(path, " ", static_cast<int>(c), " ", radius);
        CHECK(StrokeError(rasterizer.Render(rasterizer.charmap().Find(c), {radius}).under, shape, radius) < 0.05);
      }
    }
  }
}

TEST_CASE("a part that runs the wrong way round grows too") {
  const tool::FontFile file(kSerif);
  const tool::FaceHandle face = file.OpenFace(0);
  REQUIRE(FT_Set_Pixel_Sizes(face.get(), 0, 24) == 0);
  REQUIRE(FT_Load_Char(face.get(), 'i', kUnhinted) == 0);
  FT_Outline& outline = face->glyph->outline;
  const ExactShape shape(outline);
  std::reverse(outline.points, outline.points + outline.contours[0] + 1);
  std::reverse(outline.tags, outline.tags + outline.contours[0] + 1);
  CHECK(StrokeError(tool::Outline(file, face.get()).Grown(128), shape, 2) < 0.05);
}

TEST_CASE("synthetic bold and italic are FreeType's, and bold widens advances") {
  auto options = Asking(kSerif, "ascii,U+0301", 48);
  options.effects.bold = options.effects.italic = true;
  const tool::GlyphSet set = Glyphs(options);
  CHECK((set.info.bold && set.info.italic));
  CHECK(GlyphOf(set, 0x301).advance == 0);
  Reference reference(kSerif);
  for (const char32_t c : std::u32string_view(U"Hgf@")) {
    FT_GlyphSlot slot = reference.Load(c, 48);
    CenterInAdvance(slot);
    REQUIRE(FT_Outline_EmboldenXY(&slot->outline, 128, 64) == 0);
    FT_GlyphSlot_Oblique(slot);
    REQUIRE(FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) == 0);
    const tool::LooseGlyph& glyph = GlyphOf(set, c);
    CHECK(glyph.advance == (slot->advance.x + 32) / 64 + 2);
    const Image whole{slot->bitmap.pitch,
                      static_cast<int>(slot->bitmap.rows),
                      PixelKind::Coverage,
                      {slot->bitmap.buffer, slot->bitmap.buffer + slot->bitmap.rows * slot->bitmap.pitch}};
    const Rect ink = InkBounds(whole, whole.bounds());
    CHECK((glyph.fill.image.pixels == Crop(whole, ink).pixels));
    CHECK((glyph.fill.offset.x == slot->bitmap_left + ink.x && glyph.fill.offset.y == ink.y - slot->bitmap_top));
  }
  auto bitmaps = Asking(TerminusOtb(), "72", 16);
  const int width = GlyphOf(Glyphs(bitmaps), 'H').fill.image.width;
  bitmaps.effects.bold = true;
  CHECK(GlyphOf(Glyphs(bitmaps), 'H').fill.image.width == width + 1);
}

TEST_CASE("a pixel font's effects stay crisp") {
  auto options = OptionsFor(ProggyTiny(), 16);
  options.effects = {.outlines = {{1}}, .bold = true, .italic = true};
  CHECK(CountGrey(Bake(options).font) == 0);
}

TEST_CASE("a grid gets the largest size at which the effects fit") {
  for (const int side : {16, 120}) {
    auto options = OptionsFor(kSerif, {}, Size{side, side});
    options.chars = {"65,103"};
    options.effects.outlines = {{side / 8.0}};
    options.effects.shadow = tool::Shadow{{1, 1}, 0, {}};
    const Font font = Bake(options).font;
    options.size = font.info().size;
    const Rect loose = GlyphOf(Glyphs(options), 'g').fill.rect(), in_cell = font.Find('g')->fill.rect;
    CHECK((loose.width == in_cell.width && loose.height == in_cell.height));
    options.size = font.info().size + 1;
    CHECK_HAS(ErrorOf(options), "too small");
  }
}

TEST_CASE("effects give the same glyphs on any number of threads") {
  auto options = Asking(VariableInter(), "latin", 40);
  options.kerning = false;
  options.channels = tool::Channels::Rgba;
  options.effects = {.outlines = {{1.5}}, .bold = true, .shadow = tool::Shadow{{2, 2}, 1, {}}};
  options.workers = tool::Workers(1);
  const tool::GlyphSet one = Glyphs(options);
  options.workers = tool::Workers(4);
  CHECK(std::ranges::equal(one.glyphs, Glyphs(options).glyphs, [](const auto& a, const auto& b) {
    return a.advance == b.advance && a.fill.rect() == b.fill.rect() && a.fill.image.pixels == b.fill.image.pixels;
  }));
}

TEST_CASE("a distance field is true at corners and overlaps") {
  for (const std::string& path : {VariableInter(), std::string(kSerif)}) {
    Reference reference(path, kUnhinted);
    for (const int range : {5, 8}) {
      auto options = Asking(path, "ascii", 32);
      options.distance_range = range;
      const tool::GlyphSet set = Glyphs(options);
      CHECK(set.info.distance_range == range);
      for (const char32_t c : std::u32string_view(U"AHe#4&")) {
        INFO(path, " ", static_cast<int>(c), " ", range);
        const ExactShape shape(reference.Load(c, 32)->outline);
        CHECK(WorstError(GlyphOf(set, c).fill, shape, [range](double value, double distance) {
                return std::abs(value - std::clamp(0.5 + distance / range, 0.0, 1.0)) * range;
              }) < 0.2);
      }
    }
  }
}

TEST_CASE("a distance field refuses what cannot apply") {
  auto options = Asking(TerminusOtb(), "65", 16);
  options.distance_range = 8;
  CHECK_HAS(RefusalOf(options), "a distance field needs outlines");
  options.font = kSerif;
  options.raster.hinting = tool::Hinting::Full;
  CHECK_HAS(RefusalOf(options), "--hinting cannot apply");
  options.distance_range = 1;
  CHECK_HAS(RefusalOf(options), "2 to 64");
}

}  // namespace fontbake::test
