// A grid's font size and its cell depend on each other, so they are found together.
#pragma once

#include <string>

#include "sources/outline/outline_source.hpp"

namespace fontbake::tool {

inline constexpr Size kClassicCell{16, 16};

// Returns the cell that a bake fills if it is given neither a cell nor a size.
Size DefaultCell(const BakeOptions& options);

struct SizedGlyphs {
  GlyphSet set;
  GridOptions grid;             // The grid's cell is always set.
  std::string reason_for_size;  // The report's note on the size ends with this, such as ", limited by W".
  bool grown_for_legibility = false;
};

// Finds the size and the cell that the options leave open, by making glyphs at one size after another. The fixes have
// no say in the size, so that a change to one glyph leaves all others alone.
SizedGlyphs MakeFittingGlyphs(const BakeOptions& options, const Fixes& fixes, OutlineSource& source);

}  // namespace fontbake::tool
