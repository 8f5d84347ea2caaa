// Signed distances from an enlarged picture of a glyph, in which overlapping contours have already merged.
#pragma once

#include "arrange/glyph_set.hpp"

namespace fontbake::tool {

// How many times larger to rasterize a font of this size. It is odd, so that each pixel's centre has a sample.
int DistanceOversampling(int size);

// `large` is coverage at `times` the size. In the result 0 to 255 spans `range` pixels, and the edge is half way.
GlyphImage ToDistanceField(const GlyphImage& large, int times, int range);

}  // namespace fontbake::tool
