// A sheet's glyphs must be lifted off their background.
#pragma once

#include <span>

#include "sources/sheet/cells.hpp"

namespace fontbake::tool {

// Returns the commonest of these pixels' colours. Fat glyphs can outvote a background, so transparency and magenta need
// fewer votes.
Color FindBackground(std::span<const Color> samples);

// Fills in each cell's `ink`, either all as coverage or all as RGBA. Warns of ink that lies outside the cells.
void LiftInk(const StoredImage& picture, const SheetOptions& options, SheetCells& sheet, Report& report);

}  // namespace fontbake::tool
