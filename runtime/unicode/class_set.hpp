// Unicode's rules often ask whether a class is one of several, and a bit mask answers that in one step.
#pragma once

#include <cstdint>

namespace fontbake {

template <auto... Set, class Class>
constexpr bool Is(Class type) {
  constexpr std::uint64_t kBits = ((std::uint64_t{1} << static_cast<int>(Class{Set})) | ...);
  // Splitting the set into two halves saves a library call for the shift on 32-bit processors.
  const int bit = static_cast<int>(type);
  return (static_cast<std::uint32_t>(bit < 32 ? kBits : kBits >> 32) >> (bit & 31) & 1) != 0;
}

}  // namespace fontbake
