// A loose glyph's pixels are offset from the pen on the baseline, so y is negative above the baseline.
#pragma once

#include <fontbake/image.hpp>

namespace fontbake::tool {

// Scales by `to` / `from` about the pen. Shrinking makes each new pixel the mean of the area that it covers, and
// enlarging blends bilinearly.
GlyphImage Scale(const GlyphImage& bitmap, int from, int to);

GlyphImage CropToInk(GlyphImage bitmap);

constexpr bool IsGrey(Color color) { return color.r == color.g && color.g == color.b; }

// The distance is in RGB, and alpha does not count.
double ColorDistance(Color a, Color b);

// Returns the alpha as a coverage image.
Image AlphaOf(const Image& image);

}  // namespace fontbake::tool
