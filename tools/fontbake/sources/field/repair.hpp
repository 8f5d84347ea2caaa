// Mends the places where filtering between the texels of a multi-channel field draws the wrong shape.
#pragma once

#include <fontbake/image.hpp>

#include "sources/field/budget.hpp"
#include "sources/field/fill.hpp"

namespace fontbake::tool::field {

// It changes neither alpha nor the image's outermost texels.
void Repair(Image& image, const Cells& cells, int range, Budget& budget);

}  // namespace fontbake::tool::field
