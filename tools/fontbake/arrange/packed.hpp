// A packed font has its glyphs close together on pages, as a BMFont does.
#pragma once

#include "arrange/box_packer.hpp"
#include "arrange/glyph_set.hpp"
#include "base/failure.hpp"
#include "base/workers.hpp"

namespace fontbake::tool {

struct PackOptions {
  PageLimits pages;
  int padding = 0;  // This blank border belongs to each glyph's rectangle.
  int spacing = 1;  // A gap of 1 between rectangles keeps bilinear sampling from picking up a neighbour.
  // With this, each layer gets a rectangle of its own, and coverage and colour get separate pages. Without it, each
  // glyph is flattened, and all pages are alike.
  bool keeps_layers = false;
};

// Throws if boxes of this many pixels in all are past what a font, or its pages, may hold.
void CheckPackedArea(std::int64_t pixels, const PackOptions& options);

// Stores identical bitmaps once, and notes the pages in the report. Throws, naming the glyphs, if some fit no page.
// Pictures beside a distance field get pages of their own, so they need `keeps_layers`.
Font ArrangePacked(GlyphSet set, PackOptions options, const Workers& workers, Report& report);

}  // namespace fontbake::tool
