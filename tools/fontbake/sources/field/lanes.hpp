// These helpers let compilers turn plain loops into vector instructions.
#pragma once

// A loop over one vector's lanes stays scalar if it is unrolled first, or if a loop inside it is not.
#if defined(__GNUC__)
#define FONTBAKE_LANES _Pragma("GCC unroll 1")
#define FONTBAKE_UNROLLED _Pragma("GCC unroll 8")
#else
#define FONTBAKE_UNROLLED
#define FONTBAKE_LANES
#endif

namespace fontbake::tool::field {

// Unlike std::min and std::max these take no references, so each becomes one instruction.
template <class T>
constexpr T Min(T a, T b) {
  return a < b ? a : b;
}
template <class T>
constexpr T Max(T a, T b) {
  return a > b ? a : b;
}

}  // namespace fontbake::tool::field
