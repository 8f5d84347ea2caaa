// A loose glyph's pixels. Their offset is from the pen on the baseline, so y is negative above it.
#pragma once

#include <fontbake/image.hpp>

namespace fontbake::tool {

// Scales by `to` / `from` about the pen; going down, each new pixel is the mean of the area that it covers; going up, a
// bilinear blend.
GlyphImage Scale(const GlyphImage& bitmap, int from, int to);

GlyphImage CropToInk(GlyphImage bitmap);

}  // namespace fontbake::tool
