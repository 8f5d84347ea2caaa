// Where a bilinear filter may look past an ink's rectangle.
#pragma once

#include <fontbake/font.hpp>

namespace fontbake::quads {

// A side is crowded if what lies past it is not blank, or is the page's edge, where a texture wraps or clamps.
struct CrowdedSides {
  bool left, top, right, bottom;
};

CrowdedSides FindCrowdedSides(const Page& page, Rect ink);

// How many texels inside a side its last safe sample is: the centre of the ink's own last texel, or of the blank one.
constexpr float InsetOf(bool is_crowded) { return is_crowded ? 0.5F : -0.5F; }

}  // namespace fontbake::quads
