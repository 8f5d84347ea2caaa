// The colours of RGBA glyphs.
#pragma once

#include <fontbake/image.hpp>

namespace fontbake::tool {

constexpr bool IsGrey(Color color) { return color.r == color.g && color.g == color.b; }

// In RGB; alpha does not count.
double ColorDistance(Color a, Color b);

// As coverage.
Image AlphaOf(const Image& image);

// Whether any pixel that shows is not a grey. Such a glyph is never tinted.
bool HasOwnColors(const Image& image);

// Bilinear sampling mixes in the colour of transparent pixels, so those beside ink get the colour of that ink. `image`
// has been copied to `at` in `page`, and both are RGBA.
void BleedColors(const Image& image, Image& page, Point at);

}  // namespace fontbake::tool
