// Division that rounds the same way on both sides of zero.
#pragma once

namespace fontbake::tool {

// `divisor` must be positive.
constexpr int FloorDivide(int value, int divisor) { return value / divisor - (value % divisor < 0 ? 1 : 0); }

}  // namespace fontbake::tool
