// DrawReference follows the manual's rules in the plainest way. It shares no code with the runtime, so it can judge it.
#pragma once

#include <string>
#include <vector>

#include <fontbake/style.hpp>

#include "tests/support/pixels.hpp"

namespace fontbake::test {

struct Scene {
  std::string text;  // The text must be valid UTF-8 without tabs, and the font must have its characters.
  Point at;
  bool centered = false;
  Style style;
  Rect clip = kEverywhere;
  // Indexed8 blends through this palette, whose odd entries are reserved. If it is empty, text is drawn in index 7.
  std::vector<Color> palette;
};

void DrawReference(const FontParts& font, const Scene& scene, Pixels& pixels);

}  // namespace fontbake::test
