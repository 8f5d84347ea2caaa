// Mending grids whose maker drew glyphs partly outside their cells.
#pragma once

#include "cells.hpp"

namespace fontbake {

// If the bottom of the glyph above the space runs on into the space's cell, every glyph sits that much too low:
// moves the page up and returns true. No grid of ours is like that, since the cell above is a control byte's.
bool RaiseSunkenGlyphs(Image& page, const CellLayout& layout);

// In a left-aligned grid that is known to spill, gives a negative bearing that lies in the cell before to its glyph.
void ReclaimOverhangs(const Image& page, const CellLayout& layout, const Widths& widths, CellInks& inks);

}  // namespace fontbake
