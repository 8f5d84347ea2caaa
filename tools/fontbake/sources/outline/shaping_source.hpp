// A bake gives a shaper each font's tables, and the glyphs that those can lead to.
#pragma once

#include <vector>

#include "sources/outline/bake_options.hpp"
#include "sources/outline/font_chain.hpp"

namespace fontbake::tool {

struct ShapingSource {
  struct Face {
    std::uint32_t font;
    ShapingTables tables;  // The lengths are not set yet, because they depend on the size.
  };

  std::vector<Face> faces;
  std::vector<ChosenGlyph> glyphs;  // No character has these glyphs. Their ids follow those of the characters' glyphs.
  std::vector<char32_t> shaped_characters;
  // A font maps each of these characters to the same glyph as an earlier one. They must share that glyph's id, because
  // a shaper knows a letter's font by the id.
  std::vector<Character> aliases;
};

// Marks those of `glyphs` that the tables lead to. Throws if a font's tables do not shape the game's text as the whole
// font does.
ShapingSource PrepareShaping(const BakeOptions& options, const FontChain& chain, const UsedCharacters& text,
                             std::span<ChosenGlyph> glyphs, Report& report);

}  // namespace fontbake::tool
