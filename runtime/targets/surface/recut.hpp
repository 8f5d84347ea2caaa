// Drawing a glyph that is scaled, or that crosses the clip's edge: its spans are cut anew on the stack.
#pragma once

#include "runtime/targets/surface/painter.hpp"

namespace fontbake::surface {

// The glyph's ink must be prepared in `font`, which `canvas` is made from.
void PaintRecut(const Canvas& canvas, const SpanFont& font, const PlacedGlyph& glyph, Size scale,
                const Painter& painter, IndexedMode mode);

}  // namespace fontbake::surface
