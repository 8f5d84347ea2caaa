// A weight is coverage as a fraction of 32768, with which one rounding multiply blends a channel exactly.
#pragma once

#include <array>
#include <cstdint>

namespace fontbake::surface {

using Weight = std::int16_t;

constexpr int ApplyWeight(int value, Weight weight) { return (value * weight + 16384) >> 15; }

// Each coverage has a weight with ApplyWeight(x, weight) == round(x * coverage / 255) for every x from -255 to 255.
// coverage * 257 / 2 is one, or else the next integer is; the bits say where, and a test tries every case.
inline constexpr std::array<Weight, 256> kWeights = [] {
  constexpr std::uint64_t kIsNext[] = {0x0022002080002082, 0x820208220A082200, 0xB022228AA1208A20, 0x289A93AC8A5B8AB6};
  std::array<Weight, 256> weights{};
  for (unsigned coverage = 0; coverage < 256; ++coverage) {
    weights[coverage] = static_cast<Weight>(coverage * 257 / 2 + (kIsNext[coverage / 64] >> coverage % 64 & 1));
  }
  return weights;
}();

}  // namespace fontbake::surface
