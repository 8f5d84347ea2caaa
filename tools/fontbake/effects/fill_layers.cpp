#include "effects/fill_layers.hpp"

#include <algorithm>

#include "base/arithmetic.hpp"
#include "effects/filters.hpp"
#include "effects/gradient.hpp"
#include "effects/reach.hpp"

namespace fontbake::tool {
namespace {

// Returns the colour of the row that is `y` below the baseline. A gradient spans the capitals, which are taken to be
// three quarters of the ascent.
Color RowColor(const EffectOptions& options, const LineMetrics& line, int y) {
  if (options.gradient.empty()) return options.color.value_or(Color());
  const int last_row = std::max((3 * line.baseline + 2) / 4 - 1, 1);
  return GradientAt(options.gradient, y + 1 + last_row, last_row);
}

void Tint(std::uint8_t* pixel, Color color) {
  pixel[0] = Multiply(pixel[0], color.r);
  pixel[1] = Multiply(pixel[1], color.g);
  pixel[2] = Multiply(pixel[2], color.b);
}

void PaintRows(const EffectOptions& options, const LineMetrics& line, GlyphImage& fill) {
  for (int y = 0; y < fill.image.height; ++y) {
    const Color color = RowColor(options, line, fill.offset.y + y);
    std::uint8_t* pixel = fill.image.at(0, y);
    for (int x = fill.image.width; x > 0; --x, pixel += 4) Tint(pixel, color);
  }
}

// A tile has its bottom left corner at the pen, on the baseline. So its rows line up from one letter to the next.
void PaintTexture(const Image& tile, int scale, GlyphImage& fill) {
  const auto wrap = [scale](int place, int side) {
    const int unscaled = FloorDivide(place, scale);
    return unscaled - side * FloorDivide(unscaled, side);
  };
  std::vector<int> columns(fill.image.width);
  for (int x = 0; x < fill.image.width; ++x) columns[x] = 4 * wrap(fill.offset.x + x, tile.width);
  for (int y = 0; y < fill.image.height; ++y) {
    const std::uint8_t* row = tile.at(0, wrap(fill.offset.y + y, tile.height));
    std::uint8_t* pixel = fill.image.at(0, y);
    for (const int column : columns) {
      Tint(pixel, {row[column], row[column + 1], row[column + 2]});
      pixel += 4;
    }
  }
}

// Returns the glyph's coverage in `area`. A stroke that joins the next letter goes on to the side of the area, because
// its cut end is no edge of the word and must cast no shadow.
Image ShapeInWord(const LooseGlyph& glyph, const Rect& area) {
  Image shape = AlphaIn(glyph.fill, area);
  const int first = -area.x, last = glyph.advance.pixels() - 1 - area.x;
  if (!glyph.joins || last < first) return shape;
  const auto is_inside = [&](int x) { return x >= 0 && x < shape.width; };
  for (int y = 0; y < shape.height; ++y) {
    std::uint8_t* row = shape.at(0, y);
    for (int x = 0; is_inside(first) && x < first; ++x) row[x] = std::max(row[x], row[first]);
    for (int x = last + 1; is_inside(last) && x < shape.width; ++x) row[x] = std::max(row[x], row[last]);
  }
  return shape;
}

// The shadow falls wherever a moved and blurred copy of the glyph does not cover the glyph.
void PaintInnerShadow(const Shadow& shadow, const LooseGlyph& glyph, GlyphImage& fill) {
  const Rect ink = fill.rect();
  const Rect seen{ink.x - shadow.offset.x, ink.y - shadow.offset.y, ink.width, ink.height};
  const Rect area = Expand(Union(ink, seen), Margins::All(shadow.blur));
  Image light = ShapeInWord(glyph, area);
  Blur(light, shadow.blur);
  const Color color = shadow.color.value_or(Color(0, 0, 0));
  for (int y = 0; y < ink.height; ++y) {
    const std::uint8_t* lit = light.at(seen.x - area.x, seen.y - area.y + y);
    std::uint8_t* pixel = fill.image.at(0, y);
    for (int x = 0; x < ink.width; ++x, pixel += 4) {
      // A sharp copy slides along an edge that runs its way. It then lights all of the ink in that edge's pixels.
      const unsigned whole = shadow.blur == 0 ? pixel[3] : 255;
      if (pixel[3] == 0 || lit[x] >= whole) continue;
      const unsigned shade = DivideBy255(color.a * (255 - (whole == 255 ? lit[x] : 255 * lit[x] / whole)));
      pixel[0] = static_cast<std::uint8_t>(DivideBy255(pixel[0] * (255 - shade) + color.r * shade));
      pixel[1] = static_cast<std::uint8_t>(DivideBy255(pixel[1] * (255 - shade) + color.g * shade));
      pixel[2] = static_cast<std::uint8_t>(DivideBy255(pixel[2] * (255 - shade) + color.b * shade));
    }
  }
}

}  // namespace

GlyphImage PaintFill(const EffectOptions& options, const LineMetrics& line, const LooseGlyph& glyph) {
  const Image& bare = glyph.fill.image;
  GlyphImage fill{Image::Blank(bare.width, bare.height, PixelKind::Rgba), glyph.fill.offset};
  CopyPixels(bare, bare.bounds(), fill.image, {});
  PaintRows(options, line, fill);
  if (options.texture) PaintTexture(*options.texture->pixels, options.scale, fill);
  for (const Shadow& shadow : options.inner_shadows) PaintInnerShadow(shadow, glyph, fill);
  return fill;
}

Color MiddleColor(const EffectOptions& options, const LineMetrics& line) {
  return Multiply(RowColor(options, line, -3 * line.baseline / 8), options.texture ? options.texture->mean : Color());
}

}  // namespace fontbake::tool
