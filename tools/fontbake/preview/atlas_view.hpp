// A font's page as an artist wants to see it.
#pragma once

#include <cstddef>

#include "preview/canvas.hpp"

namespace fontbake::tool {

// The page enlarged (or, if it is huge, reduced) by a whole factor, with its cells or glyph rectangles outlined and
// each advance marked on the baseline. A grid's rows and columns are numbered in hexadecimal.
Canvas DrawAtlas(const Font& font, std::size_t page);

}  // namespace fontbake::tool
