// A field is measured from straight segments, so an outline's curves are flattened first.
#pragma once

#include <ft2build.h>

#include "sources/field/budget.hpp"
#include "sources/field/loops.hpp"

#include FT_OUTLINE_H

namespace fontbake::tool::field {

// One unit of the outline is `scale` pixels. Each loop has three vertices or more. A vertex is a corner only where the
// curves themselves have one.
Loops Flatten(const FT_Outline& outline, double scale, Budget& budget);

}  // namespace fontbake::tool::field
