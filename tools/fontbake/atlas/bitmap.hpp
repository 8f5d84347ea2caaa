// A glyph's pixels, placed about its pen.
#pragma once

#include <fontbake/image.hpp>

namespace fontbake::tool {

// One layer of a glyph, cropped to its ink; 0 x 0 if it has none.
struct Bitmap {
  Image image;
  Point offset;  // Of the top left, from the pen on the baseline: y is negative above it.

  Rect rect() const { return {offset.x, offset.y, image.width, image.height}; }
};

// Scales by `to` / `from` about the pen; going down, each new pixel is the mean of the area that it covers; going up, a
// bilinear blend.
Bitmap Scale(const Bitmap& bitmap, int from, int to);

Bitmap CropToInk(Bitmap bitmap);

}  // namespace fontbake::tool
