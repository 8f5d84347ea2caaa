// A grid on which an artist has painted. The runtime reads one channel of a grid; the tool can keep them all.
#pragma once

#include "base/failure.hpp"
#include "sources/sheet/sheet.hpp"

namespace fontbake::tool {

// `grid` is as LoadFont gives it with `options.load`. It comes back as it is if one channel says it all.
Font WithPaintedColors(const Font& grid, const SheetOptions& options, Report& report);

}  // namespace fontbake::tool
