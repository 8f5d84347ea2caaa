// What a bake gives a shaper: each font's tables, and the glyphs that they can lead to.
#pragma once

#include <vector>

#include "sources/outline/bake_options.hpp"
#include "sources/outline/font_chain.hpp"

namespace fontbake::tool {

struct ShapingSource {
  struct Face {
    std::uint32_t font;
    ShapingTables tables;  // Without the lengths, which depend on the size.
  };

  std::vector<Face> faces;
  std::vector<ChosenGlyph> glyphs;  // No character has these. Their ids follow those of the characters' glyphs.
  std::vector<char32_t> shaped_characters;
  // Characters that a font maps to the same glyph as an earlier one. A shaper knows a letter's font by its glyph's id.
  std::vector<Character> aliases;
};

// Marks those of `glyphs` that the tables lead to. Throws if a font's tables do not shape the game's text as the whole
// font does.
ShapingSource PrepareShaping(const BakeOptions& options, const FontChain& chain, const UsedCharacters& text,
                             std::span<ChosenGlyph> glyphs, Report& report);

}  // namespace fontbake::tool
