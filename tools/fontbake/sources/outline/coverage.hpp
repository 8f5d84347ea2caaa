// Turning FreeType's bitmaps into coverage.
#pragma once

#include <optional>

#include "arrange/glyph_image.hpp"

struct FT_Bitmap_;

namespace fontbake::tool {

// Row `y` from the top, whichever way the rows run.
const std::uint8_t* RowOf(const FT_Bitmap_& bitmap, int y);

// Takes rows in either direction, of 1, 2, 4 or 8 bits a pixel, or BGRA for its alpha. Nothing for an LCD bitmap.
std::optional<Image> ToCoverage(const FT_Bitmap_& bitmap);

// Leaves only full alpha and none.
void Threshold(Image& image);

}  // namespace fontbake::tool
