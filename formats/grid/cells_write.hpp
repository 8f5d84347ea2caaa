// Drawing a font into 16 x 16 cells, for the formats that are grids.
#pragma once

#include "cells.hpp"

namespace fontbake {

struct Cells {
  Image page;
  Widths widths{};
};

// Places each glyph by its offset from the pen, so that the reader gets the same font whatever the font's own page is.
// `cure_for_width` is what to do about an advance over 255; null if the format holds one.
Result<Cells> DrawCells(const Font& font, const GridShape& shape, PixelKind kind, const char* cure_for_width);

}  // namespace fontbake
