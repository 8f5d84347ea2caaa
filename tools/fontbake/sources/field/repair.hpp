// Filtering between the texels of a multi-channel field can draw the wrong shape in places, which this step mends.
#pragma once

#include <fontbake/image.hpp>

#include "sources/field/budget.hpp"
#include "sources/field/fill.hpp"

namespace fontbake::tool::field {

// Repair changes neither alpha nor the image's outermost texels.
void Repair(Image& image, const Cells& cells, int range, Budget& budget);

}  // namespace fontbake::tool::field
