// The fill of a glyph is sampled at 8 x 8 points for each texel.
#pragma once

#include <fontbake/geometry.hpp>

#include "sources/field/budget.hpp"
#include "sources/field/loops.hpp"

namespace fontbake::tool::field {

// A cell is the square between the centres of four texels, and is named by the top left one. Bit 8 j + i of its word is
// the sample at (i / 8, j / 8), so bit 0 is that texel's centre. Cells go row by row.
using Cells = std::vector<std::uint64_t>;

// Texels have their centres at whole coordinates. The loops must be united, and must lie between the outer centres.
Cells Fill(const Loops& loops, Size size, Budget& budget);

}  // namespace fontbake::tool::field
