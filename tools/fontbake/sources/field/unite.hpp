// Overlapping contours must be merged, or their hidden edges would show in a field.
#pragma once

#include "sources/field/budget.hpp"
#include "sources/field/loops.hpp"

namespace fontbake::tool::field {

enum class FillRule : std::uint8_t { NonZero, EvenOdd };

// Returns the edge of what the loops fill. A point p beside the segment from a to b is
// filled if Cross(b - a, p - a) is positive.
Loops Unite(const Loops& loops, FillRule rule, Budget& budget);

}  // namespace fontbake::tool::field
