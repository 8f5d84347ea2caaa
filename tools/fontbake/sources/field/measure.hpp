#pragma once

#include <fontbake/font.hpp>

#include "sources/field/budget.hpp"
#include "sources/field/fill.hpp"

namespace fontbake::tool::field {

// Texels have their centres at whole coordinates. The loops must be united, and coloured unless `kind` is Sdf.
Image Measure(const Loops& loops, const Cells& cells, Size size, PageKind kind, int range, Budget& budget);

}  // namespace fontbake::tool::field
