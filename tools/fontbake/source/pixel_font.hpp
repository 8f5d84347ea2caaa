// Pixel fonts that come as outlines: they look right only where each of their squares covers whole pixels.
#pragma once

#include <optional>

#include "source/rasterizer.hpp"

namespace fontbake::tool {

// The size at which one square is one pixel, or nothing for any other kind of font. Its multiples are as crisp.
// Judged by the font's ASCII letters, or by its other glyphs if it has none. Changes the rasterizer's size.
std::optional<int> FindPixelFontSize(Rasterizer& rasterizer);

}  // namespace fontbake::tool
