// Drawing a GIF stream with PCSX2's software GS.
#pragma once

#include <fontbake/stored_image.hpp>

#include "tests/support/pixels.hpp"

namespace fontbake::test {

// The frame and the depth buffer lie below this, for a screen of up to 640 x 448.
inline constexpr int kFirstFreeGsPage = 280;

// What a game sets up. The other context can draw nothing.
struct GsScreen {
  Point origin{2048, 2048};  // XYOFFSET, in pixels.
  int context = 1;
};

// The frame after `stream` has been drawn over `ground`, with a depth buffer of zeros. Both pictures are opaque
// Abgr8888, with a width that is a multiple of 64. Fails the test unless scripts/test-ps2 has started the program.
Pixels Emulate(const Pixels& ground, const Bytes& stream, const GsScreen& screen = {});

}  // namespace fontbake::test
