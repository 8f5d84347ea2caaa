#pragma once

namespace fontbake::tool {

// Rounds down on both sides of zero, where the / operator rounds towards zero. `divisor` must be positive.
constexpr int FloorDivide(int value, int divisor) { return value / divisor - (value % divisor < 0 ? 1 : 0); }

}  // namespace fontbake::tool
