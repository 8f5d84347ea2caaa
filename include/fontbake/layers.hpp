// A glyph's layers as images of their own, for those who write fonts (fontbake::writers).
#pragma once

#include <utility>

#include <fontbake/font.hpp>

namespace fontbake {

// A glyph's fill, or what lies under it.
struct GlyphLayer : GlyphImage {
  GlyphLayer() = default;
  // For art of which only the pixels are known.
  GlyphLayer(GlyphImage art) : GlyphImage(std::move(art)), kind(KindOfInk(image, image.bounds())) {}
  GlyphLayer(GlyphImage art, InkKind ink_kind) : GlyphImage(std::move(art)), kind(ink_kind) {}

  InkKind kind = InkKind::White;
};

// A copy of one of the font's inks. White ink on an RGBA page becomes coverage.
GlyphLayer CopyLayer(const Font& font, const Ink& ink);

// Both layers as the one bitmap that BMFont and .bff store for this kind of outline. It is 0 x 0 if they have no ink.
GlyphImage Flatten(GlyphLayer fill, const GlyphLayer& under, OutlineKind kind);
GlyphImage Flatten(const Font& font, const Glyph& glyph);

// Bilinear sampling mixes in the colour of transparent pixels, so this gives those beside ink the colour of that ink.
// The part `ink` of `image` has been copied to `at` in `page`, and both are RGBA. `margin` is how far outside that
// place pixels may change.
void BleedColors(const ImageView& image, Rect ink, Image& page, Point at, int margin = 1);

}  // namespace fontbake
