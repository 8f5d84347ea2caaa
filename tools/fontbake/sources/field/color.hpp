// Each edge of a glyph gets a colour. The median of the channels keeps two edges apart only if their colours differ.
#pragma once

#include <fontbake/geometry.hpp>

#include "sources/field/budget.hpp"
#include "sources/field/loops.hpp"

namespace fontbake::tool::field {

// The two sides of a corner always differ, and the two sides of a thin stroke or gap differ where three colours allow.
// The loops must lie between the centres of the outer texels. Each may start at another vertex afterwards.
void ColorEdges(Loops& loops, Size size, Budget& budget);

}  // namespace fontbake::tool::field
