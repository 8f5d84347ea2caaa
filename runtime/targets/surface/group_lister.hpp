// Lists the groups of many glyphs, so that a kernel blends them in one loop. A loop for each glyph would end with a
// mispredicted branch.
#pragma once

#include "../../text/text_run.hpp"
#include "painter.hpp"

namespace fontbake::surface {

// Paints the start of a run, up to the first glyph that is not white, not cut, or not wholly inside the clip rectangle.
// The painter must have `paint_list`, which it has only for a surface of under 2 GiB.
void PaintListed(TextRun& run, std::uint8_t* pixels, const SpanFont& font, const Painter& painter);

// Paints glyphs from `glyph` on, while they are white, cut, wholly inside the clip rectangle and in the first one's
// colour. Returns the first that it did not paint. The painter must have `paint_list`.
const PlacedGlyph* PaintListed(const SpanCanvas& canvas, const PlacedGlyph* glyph, const Painter& painter);

}  // namespace fontbake::surface
