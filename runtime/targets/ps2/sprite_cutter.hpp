// Sprites whose texels land exactly on pixels, also where the clip rectangle cuts through a magnified texel.
#pragma once

#include <algorithm>

#include "packet_writer.hpp"

namespace fontbake::ps2 {

inline constexpr int kSixteenths = 16;  // Positions and texture coordinates have four bits of fraction.
inline constexpr int kHalf = 8;

// A sprite along one axis, in sixteenths.
struct Stretch {
  int from, to, texel_from, texel_to;
};

// The GS samples a pixel at its corner, so positions are half a pixel less.
constexpr Stretch WholeTexels(int pixel, int pixels, int texel, int texels) {
  return {pixel * kSixteenths - kHalf, (pixel + pixels) * kSixteenths - kHalf, texel * kSixteenths,
          (texel + texels) * kSixteenths};
}

// One axis of a glyph, cut to the pixels from `least` to before `most`, in the GS's coordinates. A cut texel is a
// stretch of its own, since a sixteenth is too coarse to say where it is cut. So is the one at 0, where there is no
// half pixel to take off.
struct Cut {
  Cut(int pixel, int texel, int texels, int scale, int least, int most) {
    const int end = std::min(most, pixel + texels * scale);
    for (int at = std::max(least, pixel); at < end; ++count) {
      const int index = (at - pixel) / scale, into = (at - pixel) % scale;
      const int whole = into == 0 && at > 0 ? (end - at) / scale : 0;
      const int pixels = whole > 0 ? whole * scale : std::min(scale - into, end - at);
      Stretch& stretch = stretches[count] = WholeTexels(at, pixels, texel + index, whole);
      if (whole == 0)
        stretch = {std::max(stretch.from, 0), stretch.to, stretch.texel_from + kHalf, stretch.texel_from + kHalf};
      at += pixels;
    }
  }

  Stretch stretches[3];
  int count = 0;
};

// Two qwords.
inline std::uint8_t* PutSprite(std::uint8_t* at, const Stretch& x, const Stretch& y, std::uint32_t z) {
  const auto both = [](int low, int high) {
    return static_cast<std::uint32_t>(low) | static_cast<std::uint32_t>(high) << 16;
  };
  at = PacketWriter::Put(at, both(x.texel_from, y.texel_from));
  at = PacketWriter::Put(at, Pair(both(x.from, y.from), z));
  at = PacketWriter::Put(at, both(x.texel_to, y.texel_to));
  return PacketWriter::Put(at, Pair(both(x.to, y.to), z));
}

}  // namespace fontbake::ps2
