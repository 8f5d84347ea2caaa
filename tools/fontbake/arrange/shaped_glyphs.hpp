// Carries a set's shaping tables, and the glyphs that they lead to, through the effects and into the font.
#pragma once

#include "effects/effects.hpp"

namespace fontbake::tool {

// Returns, for each glyph id, whether shaping tables lead to the glyph.
std::vector<bool> ShapedGlyphsOf(const GlyphSet& set);

// Applies the effects, and records in the shaping tables how much wider and more slanted the letters have become.
void ApplyEffectsWithShaping(const EffectOptions& options, Channels channels, const Workers& workers, GlyphSet& set);

// Removes the tables, and the glyphs that only they lead to.
void RemoveShaping(GlyphSet& set);

}  // namespace fontbake::tool
