// The steps that a sheet and a folder of pictures share.
#pragma once

#include <map>

#include "sources/sheet/cells.hpp"

namespace fontbake::tool {

using NamedCells = std::map<char32_t, SheetCell*>;

// Throws UsageError for options that cannot apply to a folder.
void CheckFolderOptions(const SheetOptions& options);

// Takes the cells' ink, and finds the baseline, the line height, the advances and the space.
GlyphSet MakeGlyphsOfCells(const NamedCells& named, const SheetOptions& options);

}  // namespace fontbake::tool
