// scripts/generate-unicode-tables writes each table as runs of code points that have the same value.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include <fontbake/utf8.hpp>

namespace fontbake {

// Each run holds its first code point in its upper bits, and the index of its value in its low byte. `pages` gives the
// run that holds each 256th code point up to U+10000, so most searches take a step or two. A value that is not a code
// point counts as U+FFFD.
template <std::size_t Count>
std::uint8_t ValueNumberOf(char32_t c, const std::uint32_t (&runs)[Count], const std::uint16_t (&pages)[257]) {
  if (c > kMaxCodePoint) c = 0xFFFD;
  const std::size_t page = std::min<std::size_t>(c >> 8, 256);
  const std::uint32_t* const end = page < 256 ? runs + pages[page + 1] + 1 : runs + Count;
  return static_cast<std::uint8_t>(std::upper_bound(runs + pages[page] + 1, end, c << 8 | 0xFF)[-1]);
}

}  // namespace fontbake
