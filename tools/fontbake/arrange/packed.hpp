// Arranging loose glyphs tightly on pages, as BMFont has them.
#pragma once

#include "arrange/box_packer.hpp"
#include "arrange/glyph_set.hpp"
#include "base/failure.hpp"
#include "base/workers.hpp"

namespace fontbake::tool {

struct PackOptions {
  PageLimits pages;
  int padding = 0;  // A blank border that belongs to each glyph's rectangle.
  int spacing = 1;  // Between rectangles. With 1, bilinear sampling never picks up a neighbour.
  // For an output that holds a whole Font: each layer is an ink of its own, and coverage and colour get separate pages.
  // Otherwise each glyph is flattened, and all pages are alike.
  bool keeps_layers = false;
};

// Throws if boxes of this many pixels in all are past what a font, or its pages, may hold.
void CheckPackedArea(std::int64_t pixels, const PackOptions& options);

// Identical bitmaps are stored once. Throws, naming the glyphs, if some fit no page. The report gets the pages.
// Pictures beside a distance field get pages of their own, and need `keeps_layers`.
Font ArrangePacked(GlyphSet set, PackOptions options, const Workers& workers, Report& report);

}  // namespace fontbake::tool
