#pragma once

#include <optional>

#include "arrange/glyph_image.hpp"

struct FT_Bitmap_;

namespace fontbake::tool {

// Returns row `y` from the top, whichever way the bitmap's rows run.
const std::uint8_t* RowOf(const FT_Bitmap_& bitmap, int y);

// Takes 1, 2, 4 or 8 bits a pixel, or the alpha of BGRA. Returns nothing for an LCD bitmap.
std::optional<Image> ToCoverage(const FT_Bitmap_& bitmap);

// Makes each pixel either opaque or transparent.
void Threshold(Image& image);

}  // namespace fontbake::tool
