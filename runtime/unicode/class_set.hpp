// Asking whether a character's class is one of several, in one step.
#pragma once

#include <cstdint>

namespace fontbake {

template <auto... Set, class Class>
constexpr bool Is(Class type) {
  constexpr std::uint64_t kBits = ((std::uint64_t{1} << static_cast<int>(Class{Set})) | ...);
  // Two halves spare 32-bit processors a call for the shift.
  const int bit = static_cast<int>(type);
  return (static_cast<std::uint32_t>(bit < 32 ? kBits : kBits >> 32) >> (bit & 31) & 1) != 0;
}

}  // namespace fontbake
