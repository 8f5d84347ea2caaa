// One picture that shows a whole font.
#pragma once

#include "preview/canvas.hpp"

namespace fontbake::tool {

inline constexpr std::size_t kMostSpecimenPages = 3;

// Draws sample lines in `colors` and in black on white, above the first pages of `atlas`. Its size is bounded for any
// font. The zoom acts on the sample lines. A `sample` that is not empty takes their place.
Canvas DrawSpecimen(const Font& font, const Font& atlas, const ColorScheme& colors, double zoom = 1,
                    std::string_view sample = {});

// The page enlarged (or, if it is huge, reduced) by a whole factor, with its cells or glyph rectangles outlined and
// each advance marked on the baseline. A grid's rows and columns are numbered in hexadecimal.
Canvas DrawAtlas(const Font& font, std::size_t page);

}  // namespace fontbake::tool
