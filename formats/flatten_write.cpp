// BMFont and .bff have one bitmap a glyph, and no field for its layers or its InkKind. So the writers put those facts
// into the pixels, where bmfont/pages.cpp and KindOfInk find them again.
#include <algorithm>

#include <fontbake/layers.hpp>

namespace fontbake {
namespace {

// The colour channels hold the fill, and alpha holds the fill with its outline.
void MergePlain(std::uint8_t* pixel, Color under) {
  std::fill_n(pixel, 3, pixel[3]);
  pixel[3] = std::max(pixel[3], under.a);
}

// The reader takes opaque pixels as the fill, so a pixel that has only the under layer gets an alpha of at most 254.
void MergeBaked(std::uint8_t* pixel, Color under) {
  const unsigned own = pixel[3], added = DivideBy255((255 - own) * under.a), alpha = own + added;
  if (added == 0) return;
  for (const unsigned value : {under.r, under.g, under.b}) {
    *pixel = static_cast<std::uint8_t>((*pixel * own + value * added + alpha / 2) / alpha);
    ++pixel;
  }
  *pixel = static_cast<std::uint8_t>(std::min(alpha, own > 0 ? 255U : 254U));
}

// Readers apply the text's colour to ink that is all greys. To prevent that, this changes the blue of one pixel by one
// level. It does so only if the pixels with an alpha from `least` to `most` are all grey.
void MarkAsColored(Image& image, int least, int most) {
  std::uint8_t* grey = nullptr;
  for (std::size_t i = 0; i < image.pixels.size(); i += 4) {
    std::uint8_t* pixel = &image.pixels[i];
    if (pixel[3] < least || pixel[3] > most) continue;
    if (pixel[0] != pixel[1] || pixel[1] != pixel[2]) return;
    grey = pixel;
  }
  if (grey != nullptr) grey[2] ^= 1;
}

}  // namespace

GlyphLayer CopyLayer(const Font& font, const Ink& ink) {
  if (ink.rect.empty()) return {};
  const Page& page = font.pages()[ink.page];
  const bool is_coverage = page.holds == PageKind::Rgba && ink.kind == InkKind::White;
  Image image = Image::Blank(ink.rect.width, ink.rect.height, is_coverage ? PixelKind::Coverage : page.kind);
  CopyPixels(page, ink.rect, image, {});
  return {{std::move(image), ink.offset}, ink.kind};
}

GlyphImage Flatten(GlyphLayer fill, const GlyphLayer& under, OutlineKind kind) {
  const bool colored = fill.kind == InkKind::Colored;
  if (under.rect().empty()) {
    if (colored && fill.image.kind == PixelKind::Rgba) MarkAsColored(fill.image, 1, 255);
    return {std::move(fill.image), fill.offset};
  }
  const Rect place = Union(fill.rect(), under.rect());
  Image flat = Image::Blank(place.width, place.height, PixelKind::Rgba);
  CopyPixels(fill.image, fill.image.bounds(), flat, {fill.offset.x - place.x, fill.offset.y - place.y});
  const Point at{under.offset.x - place.x, under.offset.y - place.y};
  for (int y = 0; y < flat.height; ++y) {
    for (int x = 0; x < flat.width; ++x) {
      const bool inside = x >= at.x && y >= at.y && x - at.x < under.image.width && y - at.y < under.image.height;
      const Color below = inside ? under.image.color(x - at.x, y - at.y) : Color(0, 0, 0, 0);
      kind == OutlineKind::Baked ? MergeBaked(flat.at(x, y), below) : MergePlain(flat.at(x, y), below);
    }
  }
  // The runtime of 0.1.0 judges each layer by itself, so each gets a mark.
  if (kind == OutlineKind::Baked && colored) MarkAsColored(flat, 255, 255);
  if (kind == OutlineKind::Baked && under.kind == InkKind::Colored) MarkAsColored(flat, 1, 254);
  return {std::move(flat), {place.x, place.y}};
}

GlyphImage Flatten(const Font& font, const Glyph& glyph) {
  return Flatten(CopyLayer(font, glyph.fill), CopyLayer(font, glyph.outline), font.info().outline_kind);
}

}  // namespace fontbake
