// Loose glyphs: what sources give, and what atlases are arranged from.
#pragma once

#include <vector>

#include <fontbake/font.hpp>

#include "atlas/bitmap.hpp"

namespace fontbake::tool {

struct LooseGlyph {
  char32_t code_point = 0;
  int advance = 0;
  Bitmap fill;
  Bitmap stroke = {};  // On the way to the effects: the glyph grown by --outline, if its source can do that.
};

struct LineMetrics {
  int height = 0;
  int baseline = 0;  // Rows from the line's top.
};

struct GlyphSet {
  FontInfo info;
  int line_height = 0;
  int baseline = 0;                // Rows from the line's top.
  std::vector<LooseGlyph> glyphs;  // By code point.
  std::vector<KerningPair> kerning = {};
  bool line_height_is_given = false;  // A grid may then not choose another.
};

}  // namespace fontbake::tool
