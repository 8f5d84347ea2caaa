// Arranges glyphs that may come with shaping tables.
#pragma once

#include "files/font_files.hpp"

namespace fontbake::tool {

// As Arrange, and the font keeps the set's shaping tables.
inline Font ArrangeWithShaping(GlyphSet set, const OutputOptions& output, Report& report) {
  std::vector<ShapingTables> shaping = set.shaping;
  std::vector<char32_t> shaped_characters = set.shaped_characters;
  const Font font = Arrange(std::move(set), output, report);
  if (shaped_characters.empty()) return font;
  FontParts parts = font.parts();
  parts.shaping = std::move(shaping);
  parts.shaped_characters = std::move(shaped_characters);
  return ValueOrThrow(Font::Make(std::move(parts), InkRects::Keep));
}

}  // namespace fontbake::tool
