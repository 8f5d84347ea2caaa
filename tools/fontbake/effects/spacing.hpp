// The spacing of letters and lines that the user asks for, in any kind of font.
#pragma once

#include "base/failure.hpp"
#include "effects/effects.hpp"

namespace fontbake::tool {

// Adds --letter-spacing to the advance, which stays at least 1. A combining mark stays over the glyph before it.
void AddLetterSpacing(const EffectOptions& options, LooseGlyph& glyph);

// Applies --line-height, if it was given. The baseline stays as far below the line's top as it was.
void SetLineHeight(const EffectOptions& options, GlyphSet& set);

// Most engines draw each glyph once, in order, so its outline can cover the letter before. If that happens in this
// painted set, the report gets the least --letter-spacing that avoids it. It is measured on the ASCII letters and
// digits, or on all glyphs if there are none.
void AdviseOnOverlap(const EffectOptions& options, const GlyphSet& set, Report& report);

// Does all three, for a set whose glyphs are finished otherwise.
void ApplySpacing(const EffectOptions& options, GlyphSet& set, Report& report);

}  // namespace fontbake::tool
