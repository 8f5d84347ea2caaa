// One picture that shows a whole font.
#pragma once

#include "preview/canvas.hpp"

namespace fontbake::tool {

inline constexpr std::size_t kMostSpecimenPages = 3;

// Sample lines in `colors` and in black on white, above the first pages. Its size is bounded for any font.
Canvas DrawSpecimen(const Font& font, const ColorScheme& colors);

}  // namespace fontbake::tool
