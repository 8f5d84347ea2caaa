// Text in a distance field is drawn here as a GPU would draw it. QuadTarget's quads are filtered bilinearly, and go
// through the field's shader.
#pragma once

#include <fontbake/target.hpp>

#include "preview/canvas.hpp"

namespace fontbake::tool {

// `at` is where the top left of the first line goes.
DrawResult DrawFieldText(const Font& font, const Passage& text, const Style& style, double zoom, Point at,
                         Canvas& canvas);

// Gives `extent` the rectangle that holds the lines of a text drawn at 0, 0, and its ink to within a texel.
DrawResult MeasureFieldText(const Font& font, const Passage& text, const Style& style, double zoom, Rect& extent);

}  // namespace fontbake::tool
