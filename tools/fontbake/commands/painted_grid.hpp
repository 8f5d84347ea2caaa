// An artist may paint on a grid in colour. The runtime reads only one channel of a grid, but the tool can keep them
// all.
#pragma once

#include "base/failure.hpp"
#include "sources/sheet/sheet.hpp"

namespace fontbake::tool {

// `grid` must come from LoadFont with `options.load`. It is returned unchanged if one channel holds all of its art.
Font WithPaintedColors(const Font& grid, const SheetOptions& options, Report& report);

}  // namespace fontbake::tool
