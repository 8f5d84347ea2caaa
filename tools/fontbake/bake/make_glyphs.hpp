// A bake and its search for a size both take glyphs through the source and the effects.
#pragma once

#include "arrange/cell_fit.hpp"
#include "sources/outline/outline_source.hpp"

namespace fontbake::tool {

LooseGlyph MakeGlyph(const BakeOptions& options, OutlineSource& source, const ChosenGlyph& chosen, int size);

// Throws if no glyph has ink. `pitches` applies only with --fixed.
GlyphSet MakeGlyphs(const BakeOptions& options, OutlineSource& source, int size, Pitches pitches);

// Throws a Failure that reads "FONT: at SIZE px, CAUSE".
[[noreturn]] void FailAtSize(const BakeOptions& options, int size, std::string_view cause);

}  // namespace fontbake::tool
