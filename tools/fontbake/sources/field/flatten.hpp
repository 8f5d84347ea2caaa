// Turns an outline's curves into straight segments.
#pragma once

#include <ft2build.h>

#include "sources/field/budget.hpp"
#include "sources/field/loops.hpp"

#include FT_OUTLINE_H

namespace fontbake::tool::field {

// `scale` is the pixels in one unit of the outline. Each loop has three vertices or more. Corners are those of the
// curves.
Loops Flatten(const FT_Outline& outline, double scale, Budget& budget);

}  // namespace fontbake::tool::field
