#include "arrange/enlarge.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include <fontbake/limits.hpp>

#include "arrange/shaped_glyphs.hpp"
#include "base/arithmetic.hpp"
#include "base/failure.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

void CheckEnlargedSize(const GlyphSet& set, int scale) {
  std::int64_t area = 0;
  for (const LooseGlyph& glyph : set.glyphs) {
    const Rect ink = glyph.rect();
    area += std::int64_t{ink.width} * ink.height;
    if (std::max(ink.width, ink.height) * scale <= kMaxGlyphSide) continue;
    throw Failure(Concat("--scale ", scale, " takes a glyph past the limit of ", kMaxGlyphSide,
                         " pixels a side; give a smaller --scale"));
  }
  if (area * scale * scale <= std::int64_t{kMaxFontPixels}) return;
  throw Failure(Concat("--scale ", scale, " takes the glyphs past the limit of ", kMaxFontPixels / 1000000,
                       " million pixels; give a smaller --scale or fewer characters"));
}

Image Transpose(const Image& image) {
  Image turned = Image::Blank(image.height, image.width, image.kind);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) std::copy_n(image.at(x, y), image.bytes_per_pixel(), turned.at(y, x));
  }
  return turned;
}

// Removes, of the rows from `first` up to `end`, the one that differs least from the row after it.
void DropRow(Image& image, int first, int end) {
  int best = first, least = INT_MAX;
  for (int y = first; y < end && y + 1 < image.height; ++y) {
    int difference = 0;
    for (int x = 0; x < image.width; ++x) difference += std::abs(image.alpha(x, y) - image.alpha(x, y + 1));
    if (difference >= least) continue;
    least = difference;
    best = y;
  }
  const auto pitch = static_cast<std::ptrdiff_t>(image.pitch());
  image.pixels.erase(image.pixels.begin() + best * pitch, image.pixels.begin() + (best + 1) * pitch);
  --image.height;
}

}  // namespace

GlyphImage RepeatPixels(const GlyphImage& bitmap, int scale) {
  const Image& image = bitmap.image;
  Image large = Image::Blank(image.width * scale, image.height * scale, image.kind);
  for (int y = 0; y < large.height; ++y) {
    for (int x = 0; x < large.width; ++x) {
      std::copy_n(image.at(x / scale, y / scale), image.bytes_per_pixel(), large.at(x, y));
    }
  }
  return {std::move(large), {bitmap.offset.x * scale, bitmap.offset.y * scale}};
}

LooseGlyph RepeatPixels(const LooseGlyph& glyph, int scale) {
  LooseGlyph large = glyph;
  large.advance = Times(glyph.advance, scale);
  for (GlyphLayer* layer : {&large.fill, &large.under}) *layer = {RepeatPixels(*layer, scale), layer->kind};
  return large;
}

GlyphSet Enlarge(GlyphSet set, int scale, std::vector<LooseGlyph> redrawn) {
  if (scale == 1) return set;
  CheckEnlargedSize(set, scale);
  const std::vector<bool> shaped = ShapedGlyphsOf(set);
  for (GlyphId id = 0; id < set.glyphs.size(); ++id) {
    LooseGlyph& glyph = set.glyphs[id];
    if (redrawn.empty() || glyph.scales_by_pixels) {
      glyph = RepeatPixels(glyph, scale);
      continue;
    }
    const Length advance = Times(glyph.advance, scale);
    glyph = std::move(redrawn[id]);
    // A shaper places its glyphs by the font's own advances.
    if (!shaped[id]) glyph.MoveRight(FloorDivide(advance.in_64ths() - glyph.advance.in_64ths() + 63, 2 * 64));
    glyph.advance = advance;
  }
  for (KerningPair& pair : set.kerning) pair.amount = Times(pair.amount, scale);
  for (ShapingTables& tables : set.shaping) {
    for (Length* length : {&tables.em_width, &tables.em_height, &tables.added_advance}) *length = Times(*length, scale);
  }
  for (int* pixels : {&set.line_height, &set.baseline, &set.info.size, &set.info.outline, &set.info.distance_range}) {
    *pixels *= scale;
  }
  return set;
}

GlyphImage SqueezeInto(GlyphImage bitmap, Rect room) {
  Image& image = bitmap.image;
  Point& at = bitmap.offset;
  for (; at.y < room.y && image.height > 1; ++at.y) DropRow(image, 0, -at.y);
  while (at.y + image.height > room.bottom() && image.height > 1) {
    DropRow(image, std::clamp(-at.y, 0, image.height - 1), image.height);
  }
  if (image.width > room.width) {
    image = Transpose(image);
    while (image.height > room.width) DropRow(image, 0, image.height);
    image = Transpose(image);
  }
  at = {std::clamp(at.x, room.x, room.right() - image.width), std::clamp(at.y, room.y, room.bottom() - image.height)};
  return bitmap;
}

}  // namespace fontbake::tool
