// A specimen is one picture that shows a whole font.
#pragma once

#include "preview/canvas.hpp"

namespace fontbake::tool {

inline constexpr std::size_t kMostSpecimenPages = 3;

// Draws sample lines in `colors` and in black on white, above the first pages of `atlas`. Its size is bounded for any
// font. The zoom acts on the sample lines. A `sample` that is not empty takes their place.
Canvas DrawSpecimen(const Font& font, const Font& atlas, const ColorScheme& colors, double zoom = 1,
                    std::string_view sample = {});

// Draws the page enlarged by a whole factor, or reduced by one if it is huge. Its cells or glyph rectangles get frames,
// and each advance is marked on the baseline. A grid's rows and columns are numbered in hexadecimal.
Canvas DrawAtlas(const Font& font, std::size_t page);

}  // namespace fontbake::tool
