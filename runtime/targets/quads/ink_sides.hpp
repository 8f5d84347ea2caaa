// This finds the sides on which a bilinear filter may read past an ink's rectangle.
#pragma once

#include <fontbake/font.hpp>

namespace fontbake::quads {

// A side is crowded if the texels past it are not blank. It is also crowded at the page's edge, where a texture wraps
// or clamps.
struct CrowdedSides {
  bool left, top, right, bottom;
};

CrowdedSides FindCrowdedSides(const Page& page, Rect ink);

// Returns how many texels inside a side its last safe sample is. On a crowded side, that is the centre of the ink's
// last texel. On an open side, it is the centre of the blank texel outside.
constexpr float InsetOf(bool is_crowded) { return is_crowded ? 0.5F : -0.5F; }

}  // namespace fontbake::quads
