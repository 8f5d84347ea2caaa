// This makes sprites whose texels land exactly on pixels, even where the clip rectangle cuts through a magnified texel.
#pragma once

#include <algorithm>

#include "packet_writer.hpp"

namespace fontbake::ps2 {

inline constexpr int kSixteenths = 16;  // Positions and texture coordinates have four bits of fraction.
inline constexpr int kHalf = 8;

// A Stretch is a sprite's extent along one axis, in sixteenths.
struct Stretch {
  int from, to, texel_from, texel_to;
};

// The GS samples a pixel at its corner, so positions are half a pixel less.
constexpr Stretch WholeTexels(int pixel, int pixels, int texel, int texels) {
  return {pixel * kSixteenths - kHalf, (pixel + pixels) * kSixteenths - kHalf, texel * kSixteenths,
          (texel + texels) * kSixteenths};
}

// A Cut is one axis of a glyph, clipped to the pixels from `least` up to `most` in the GS's coordinates. A texel that
// is cut gets its own stretch, because a sixteenth is too coarse to say where it is cut. The texel at 0 also gets its
// own, because half a pixel cannot be subtracted there.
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

// An x and a y in one word. They are added, so that sums of such words are right also where a part is negative.
constexpr std::uint32_t Both(int x, int y) {
  return static_cast<std::uint32_t>(x) + (static_cast<std::uint32_t>(y) << 16);
}

// Writes one sprite, which takes two qwords.
inline std::uint8_t* PutSprite(std::uint8_t* at, std::uint32_t texel_from, std::uint32_t from, std::uint32_t texel_to,
                               std::uint32_t to, std::uint32_t z) {
  at = PacketWriter::Put(PacketWriter::Put(at, texel_from), Pair(from, z));
  return PacketWriter::Put(PacketWriter::Put(at, texel_to), Pair(to, z));
}

inline std::uint8_t* PutSprite(std::uint8_t* at, const Stretch& x, const Stretch& y, std::uint32_t z) {
  return PutSprite(at, Both(x.texel_from, y.texel_from), Both(x.from, y.from), Both(x.texel_to, y.texel_to),
                   Both(x.to, y.to), z);
}

}  // namespace fontbake::ps2
