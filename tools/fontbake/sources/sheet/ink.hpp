// Lifting a sheet's glyphs off their background.
#pragma once

#include "sources/sheet/cells.hpp"

namespace fontbake::tool {

// Fills in each cell's `ink`: all as coverage, or all as RGBA. Warns of ink that lies outside the cells.
void LiftInk(const StoredImage& picture, const SheetOptions& options, SheetCells& sheet, Report& report);

}  // namespace fontbake::tool
