// msdf-atlas-gen puts glyphs between pixels, and takes any range. A Font has whole offsets and a whole range.
#pragma once

#include <fontbake/font.hpp>

#include "descriptor.hpp"

namespace fontbake::fnt {

// Moves each glyph's distances by the fraction that its offset lost, and scales them to the range of `parts`. A field
// that needs neither keeps its bytes. `parts.glyphs` are in the order of `descriptor.chars`.
void SettleAtlasField(const Descriptor& descriptor, FontParts& parts);

}  // namespace fontbake::fnt
