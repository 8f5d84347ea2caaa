// Where on a sheet the glyphs are.
#pragma once

#include <optional>
#include <vector>

#include "sources/sheet/sheet.hpp"

namespace fontbake::tool {

struct SheetCell {
  Rect area;
  int row = 0;
  std::optional<int> baseline = {};  // Rows from the cell's top.
  GlyphImage ink = {};               // Its offset is from the cell's top left.

  bool blank() const { return ink.image.pixels.empty(); }
};

struct SheetCells {
  std::vector<SheetCell> cells;  // In reading order: at least one, inside the picture, and none over another.
  std::vector<bool> covered;     // For each pixel of the picture, whether it is in a cell.
};

// Leaves each cell's `ink` empty.
SheetCells FindCells(const StoredImage& picture, const SheetOptions& options);

}  // namespace fontbake::tool
