// A game whose engine cannot shape Arabic swaps each letter for the character of its joined form beforehand.
#pragma once

#include <vector>

#include "base/failure.hpp"
#include "sources/outline/font_chain.hpp"

namespace fontbake::tool {

// Adds the forms of the Arabic letters among `glyphs`, which stay sorted by code point. A form comes from its letter's
// font. If that font builds it from several glyphs, its ChosenGlyph has SourceGlyph::Missing.
void AddPresentationForms(const FontChain& chain, std::vector<ChosenGlyph>& glyphs, Report& report);

// Returns whether AddPresentationForms left this glyph for RenderMergedForm to draw.
bool IsMergedForm(const ChosenGlyph& chosen);

// Draws all the glyphs of the form as one. The font must be set to `size`.
LooseGlyph RenderMergedForm(Rasterizer& font, char32_t form, int size, const GlyphStyle& style);

}  // namespace fontbake::tool
