#pragma once

#include <cstdint>
#include <vector>

#include <fontbake/surface.hpp>

#include "tests/support/test_fonts.hpp"

namespace fontbake::test {

inline constexpr PixelFormat kDirectFormats[] = {PixelFormat::Xrgb8888, PixelFormat::Argb8888, PixelFormat::Abgr8888,
                                                 PixelFormat::Rgb888,   PixelFormat::Rgb565,   PixelFormat::Rgb555};

// The top row comes first, and there is no padding between rows.
struct Pixels {
  Pixels(Size dimensions, PixelFormat pixel_format, std::uint8_t fill = 0)
      : size(dimensions), format(pixel_format), bytes(static_cast<std::size_t>(pitch()) * size.height, fill) {}

  static Pixels Noise(Random& random, Size size, PixelFormat format) {
    Pixels pixels(size, format);
    for (std::uint8_t& byte : pixels.bytes) byte = random.Byte();
    return pixels;
  }

  int pitch() const { return size.width * BytesPerPixel(format); }
  Surface surface() { return {bytes.data(), size.width, size.height, pitch(), format}; }
  std::uint8_t* at(int x, int y) { return &bytes[y * pitch() + x * BytesPerPixel(format)]; }

  Size size;
  PixelFormat format;
  std::vector<std::uint8_t> bytes;
};

// Bytes are compared, and not channels, so a tolerance means little for a 16-bit format.
inline int LargestDifference(const Pixels& a, const Pixels& b) {
  REQUIRE(a.bytes.size() == b.bytes.size());
  int largest = 0;
  if (a.bytes == b.bytes) return largest;
  for (std::size_t i = 0; i < a.bytes.size(); ++i) largest = std::max(largest, std::abs(a.bytes[i] - b.bytes[i]));
  return largest;
}

}  // namespace fontbake::test
