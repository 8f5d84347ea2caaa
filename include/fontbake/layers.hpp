// These functions handle a glyph's layers as separate images, for code that writes fonts (fontbake::writers).
#pragma once

#include <utility>

#include <fontbake/font.hpp>

namespace fontbake {

// A GlyphLayer is a glyph's fill, or the layer under the fill.
struct GlyphLayer : GlyphImage {
  GlyphLayer() = default;
  // This constructor finds the InkKind from the pixels.
  GlyphLayer(GlyphImage art) : GlyphImage(std::move(art)), kind(KindOfInk(image, image.bounds())) {}
  GlyphLayer(GlyphImage art, InkKind ink_kind) : GlyphImage(std::move(art)), kind(ink_kind) {}

  InkKind kind = InkKind::White;
};

// Copies one layer out of the font's atlas. A white layer on an RGBA page becomes a coverage image.
GlyphLayer CopyLayer(const Font& font, const Ink& ink);

// These merge a glyph's two layers into the one bitmap that BMFont and .bff store for this kind of outline. The result
// is 0 x 0 if both layers are empty.
GlyphImage Flatten(GlyphLayer fill, const GlyphLayer& under, OutlineKind kind);
GlyphImage Flatten(const Font& font, const Glyph& glyph);

// Gives the transparent pixels beside a glyph the glyph's colour, because a bilinear filter mixes their colour in. Call
// it after you copy the rectangle `ink` of `image` to the point `at` in `page`. Both images must be RGBA. Pixels may
// change up to `margin` pixels outside the copy.
void BleedColors(const ImageView& image, Rect ink, Image& page, Point at, int margin = 1);

}  // namespace fontbake
