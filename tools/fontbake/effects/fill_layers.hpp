// A glyph is filled with the colour or the gradient, then the texture, and then the inner shadows. These change the
// glyph's colours, and never its alpha.
#pragma once

#include "arrange/glyph_set.hpp"
#include "effects/effect_options.hpp"

namespace fontbake::tool {

// Returns the glyph's fill as RGBA, with the colour or the gradient, the texture and the inner shadows.
GlyphImage PaintFill(const EffectOptions& options, const LineMetrics& line, const LooseGlyph& glyph);

// Returns the colour of the fill halfway up a capital letter.
Color MiddleColor(const EffectOptions& options, const LineMetrics& line);

}  // namespace fontbake::tool
