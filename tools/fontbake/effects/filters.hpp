// Each filter works on the pixels of one glyph.
#pragma once

#include "arrange/glyph_set.hpp"

namespace fontbake::tool {

inline int AlphaOrZero(const Image& image, int x, int y) {
  return x >= 0 && y >= 0 && x < image.width && y < image.height ? image.alpha(x, y) : 0;
}

// Hard edges stay hard, as pixel art needs.
enum class Edges : std::uint8_t { Hard, Soft };

// Returns Hard if every pixel is either opaque or transparent.
Edges EdgesOf(const Image& image);

// Returns the bitmap's alpha as a coverage image of `area`, which must hold the bitmap.
Image AlphaIn(const GlyphImage& bitmap, const Rect& area);

// Thickens strokes by one pixel to the right, but leaves gaps of one pixel open.
GlyphImage Embolden(const GlyphImage& bitmap);

// Leans the bitmap to the right about the baseline.
GlyphImage Slant(const GlyphImage& bitmap, Edges edges);

// Widens the ink by `radius` in every direction. The ink must be at least that far from each side.
Image Grow(const Image& coverage, double radius, Edges edges);

// The ink must be at least `radius` from the top and the bottom. Ink that is closer than that to the left or the right
// side spoils only the `radius` columns at each of those sides.
void Blur(Image& coverage, int radius);

}  // namespace fontbake::tool
