// Turning FreeType's bitmaps into coverage.
#pragma once

#include <optional>

#include "atlas/glyph_set.hpp"

struct FT_Bitmap_;

namespace fontbake::tool {

// Takes rows in either direction, of 1, 2, 4 or 8 bits a pixel, or BGRA for its alpha. Nothing for an LCD bitmap.
std::optional<Image> ToCoverage(const FT_Bitmap_& bitmap);

// Scales by `to` / `from` about the pen; each new pixel is the mean of the area that it covers.
Bitmap ScaleDown(const Bitmap& bitmap, int from, int to);

// Leaves only full alpha and none.
void Threshold(Image& image);

Bitmap CropToInk(Bitmap bitmap);

}  // namespace fontbake::tool
