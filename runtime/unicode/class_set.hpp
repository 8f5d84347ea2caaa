// This tests in one step whether a character's class is one of several.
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
