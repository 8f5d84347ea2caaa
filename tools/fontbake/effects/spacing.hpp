// Most engines draw each glyph once, in order, so its outline can cover the letter before it.
#pragma once

#include "arrange/glyph_set.hpp"

namespace fontbake::tool {

struct PairOverlap {
  int columns = 0;
  char32_t left = 0, right = 0;
};

// Returns the pair with the most columns by which one letter's paint reaches into the fill of the letter before it. It
// is measured on the ASCII letters and digits, or on all characters if there are none of those.
PairOverlap WidestOverlap(const GlyphSet& set);

}  // namespace fontbake::tool
