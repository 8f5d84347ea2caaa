// The writers of grids and of .bff both draw a font into 16 x 16 cells.
#pragma once

#include "cells.hpp"

namespace fontbake {

struct Cells {
  Image page;
  Widths widths{};
};

// Places each glyph by its offset from the pen, so that the reader gets the same font whatever the font's own page is.
Result<Cells> DrawCells(const Font& font, const GridShape& shape, PixelKind kind, bool has_byte_widths);

}  // namespace fontbake
