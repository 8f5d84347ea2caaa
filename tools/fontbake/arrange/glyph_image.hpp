// A loose glyph's pixels. Their offset is from the pen on the baseline, so y is negative above it.
#pragma once

#include <fontbake/image.hpp>

namespace fontbake::tool {

// Scales by `to` / `from` about the pen; going down, each new pixel is the mean of the area that it covers; going up, a
// bilinear blend.
GlyphImage Scale(const GlyphImage& bitmap, int from, int to);

GlyphImage CropToInk(GlyphImage bitmap);

constexpr bool IsGrey(Color color) { return color.r == color.g && color.g == color.b; }

// The distance is in RGB, and alpha does not count.
double ColorDistance(Color a, Color b);

// Returns the alpha as a coverage image.
Image AlphaOf(const Image& image);

}  // namespace fontbake::tool
