// Gives the two sides of each corner different colours, which is what keeps the corner sharp.
#pragma once

#include "sources/field/loops.hpp"

namespace fontbake::tool::field {

// Each loop may start at another vertex afterwards.
void ColorEdges(Loops& loops);

}  // namespace fontbake::tool::field
