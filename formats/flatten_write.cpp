// The inverse of the split that bmfont/pages.cpp makes.
#include <algorithm>

#include <fontbake/save.hpp>

namespace fontbake {
namespace {

Rect PlaceOf(const Ink& ink) { return {ink.offset.x, ink.offset.y, ink.rect.width, ink.rect.height}; }

// Calls `paint` with each pixel of the ink, and the one of `flat` that it falls on.
template <class Paint>
void PaintLayer(const Font& font, const Ink& ink, GlyphImage& flat, Paint paint) {
  for (int y = 0; y < ink.rect.height; ++y) {
    for (int x = 0; x < ink.rect.width; ++x) {
      paint(font.pages()[ink.page].color(ink.rect.x + x, ink.rect.y + y),
            flat.image.at(ink.offset.x - flat.offset.x + x, ink.offset.y - flat.offset.y + y));
    }
  }
}

void PaintVisible(Color color, std::uint8_t* out) {
  if (color.a == 0) return;
  for (const std::uint8_t value : {color.r, color.g, color.b, color.a}) *out++ = value;
}

}  // namespace

GlyphImage Flatten(const Font& font, const Glyph& glyph) {
  const Rect place = Union(PlaceOf(glyph.fill), PlaceOf(glyph.outline));
  if (place.empty()) return {};
  const bool has_layers = !glyph.outline.rect.empty();
  const PixelKind kind = !has_layers && glyph.fill.kind == InkKind::White ? PixelKind::Coverage : PixelKind::Rgba;
  GlyphImage flat{Image::Blank(place.width, place.height, kind), {place.x, place.y}};
  if (!has_layers) {
    CopyPixels(font.pages()[glyph.fill.page], glyph.fill.rect, flat.image, {});
  } else if (font.info().outline_kind == OutlineKind::Baked) {
    PaintLayer(font, glyph.outline, flat, PaintVisible);
    PaintLayer(font, glyph.fill, flat, PaintVisible);
  } else {
    PaintLayer(font, glyph.outline, flat, [](Color color, std::uint8_t* out) { out[3] = color.a; });
    PaintLayer(font, glyph.fill, flat, [](Color color, std::uint8_t* out) {
      PaintVisible({color.a, color.a, color.a, std::max(color.a, out[3])}, out);
    });
  }
  return flat;
}

}  // namespace fontbake
