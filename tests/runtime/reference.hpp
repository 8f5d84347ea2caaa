// The manual's rules for drawing, written the plainest way. It shares no code with the runtime.
#pragma once

#include <string>
#include <vector>

#include <fontbake/style.hpp>

#include "tests/support/pixels.hpp"

namespace fontbake::test {

struct Scene {
  std::string text;  // Well-formed UTF-8 without tabs, in characters that the font has.
  Point at;
  bool centered = false;
  Style style;
  Rect clip = kEverywhere;
  // For Indexed8: blended through the palette, whose odd entries are reserved, or without one drawn in index 7.
  std::vector<Color> palette;
};

void DrawReference(const FontParts& font, const Scene& scene, Pixels& pixels);

}  // namespace fontbake::test
