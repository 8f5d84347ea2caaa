// Every binary format here except PNG is little-endian.
#pragma once

#include <cstdint>

#include <fontbake/stored_image.hpp>

namespace fontbake {

inline std::uint32_t ReadLittle(const std::uint8_t* bytes, int count) {
  std::uint32_t value = 0;
  while (count > 0) value = value << 8 | bytes[--count];
  return value;
}

inline void AppendLittle(Bytes& bytes, std::size_t value, int count) {
  for (; count > 0; --count, value >>= 8) bytes.push_back(static_cast<std::uint8_t>(value));
}

}  // namespace fontbake
