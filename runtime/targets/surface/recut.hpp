// A glyph that crosses the clip's edge, or is too large at its scale to keep, has its spans cut anew on the stack.
#pragma once

#include "painter.hpp"

namespace fontbake::surface {

// The glyph's ink must be prepared in the canvas's font.
void PaintRecut(const SpanCanvas& canvas, const PlacedGlyph& glyph, Size scale, const Painter& painter,
                IndexedMode mode);

}  // namespace fontbake::surface
