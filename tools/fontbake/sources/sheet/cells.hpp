// A sheet is divided into cells, each of which may hold a glyph.
#pragma once

#include <optional>
#include <vector>

#include "sources/sheet/sheet.hpp"

namespace fontbake::tool {

struct SheetCell {
  Rect area;
  int row = 0;
  std::optional<int> baseline = {};  // The baseline is this many rows below the cell's top.
  GlyphImage ink = {};               // The ink's offset is from the cell's top left.

  bool blank() const { return ink.image.pixels.empty(); }
};

struct SheetCells {
  // There is at least one cell. All lie inside the picture, in reading order, and none overlap.
  std::vector<SheetCell> cells;
  std::vector<bool> covered;  // Each pixel of the picture has an element, which says whether it is in a cell.
};

// Leaves each cell's `ink` empty.
SheetCells FindCells(const StoredImage& picture, const SheetOptions& options);

}  // namespace fontbake::tool
