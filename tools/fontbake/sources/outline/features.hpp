// Some OpenType features swap one glyph for another, which a bake can do once and for all.
#pragma once

#include <span>

#include "sources/outline/font_chain.hpp"

namespace fontbake::tool {

// Applies the options' features in each font that has them, the language's own forms, and the swaps that a variable
// font makes along its axes. The report says which Han region is used, and why.
// Throws, listing what there is, for a feature that no font has.
void SwapGlyphs(const FontChain& chain, const RasterOptions& options, std::span<ChosenGlyph> glyphs, Report& report);

}  // namespace fontbake::tool
