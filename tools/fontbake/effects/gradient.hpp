#pragma once

#include <span>

#include "effects/effect_options.hpp"

namespace fontbake::tool {

// Returns the colour at `row`, where row 0 is 0% and `last_row` is 100%. Rows outside have the colour of the nearer
// end. There must be at least two stops, and their positions must not go down.
Color GradientAt(std::span<const GradientStop> stops, int row, int last_row);

}  // namespace fontbake::tool
