// Lists the groups of many glyphs, so that a kernel blends them in one loop. A loop for each glyph would end with a
// mispredicted branch.
#pragma once

#include "../../text/text_run.hpp"
#include "painter.hpp"

namespace fontbake::surface {

// These take the canvas's painter only if it has `paint_list`, and a surface of under 2 GiB.

// Paints the start of a run, up to the first glyph that is not white, not cut, or not wholly inside the clip rectangle.
void PaintListed(TextRun& run, std::uint8_t* pixels, const SpanFont& font, const Painter& painter);

// The same for glyphs of a batch that have the first one's colour. Returns the first that it did not paint.
const PlacedGlyph* PaintListed(const SpanCanvas& canvas, const PlacedGlyph* glyph, const Painter& painter);

}  // namespace fontbake::surface
