// The colours of RGBA glyphs.
#pragma once

#include <fontbake/image.hpp>

namespace fontbake::tool {

constexpr bool IsGrey(Color color) { return color.r == color.g && color.g == color.b; }

// In RGB; alpha does not count.
double ColorDistance(Color a, Color b);

// As coverage.
Image AlphaOf(const Image& image);

}  // namespace fontbake::tool
