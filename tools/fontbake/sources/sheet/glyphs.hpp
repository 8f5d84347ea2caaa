// A sheet and a folder of pictures share this last step, which turns their cells into glyphs.
#pragma once

#include <map>

#include "sources/sheet/cells.hpp"

namespace fontbake::tool {

using NamedCells = std::map<char32_t, SheetCell*>;

// Takes the cells' ink, and finds the baseline, the line height, the advances and the space.
GlyphSet MakeGlyphsOfCells(const NamedCells& named, const SheetOptions& options);

}  // namespace fontbake::tool
