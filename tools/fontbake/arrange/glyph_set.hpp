// Loose glyphs: what sources give, and what atlases are arranged from.
#pragma once

#include <vector>

#include <fontbake/font.hpp>

#include "arrange/glyph_image.hpp"

namespace fontbake::tool {

// Not a character: the code point of a glyph that a font has only to draw for missing ones.
inline constexpr char32_t kFallbackCodePoint = 0x110000;

struct LoosePair {
  char32_t left = 0, right = 0;
  int amount = 0;
};

struct LooseGlyph {
  char32_t code_point = 0;
  int advance = 0;
  GlyphImage fill;
  GlyphImage stroke = {};  // On the way to the effects: the glyph grown by --outline, if its source can do that.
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
  std::vector<LoosePair> kerning = {};
  bool line_height_is_given = false;  // A grid may then not choose another.
};

}  // namespace fontbake::tool
