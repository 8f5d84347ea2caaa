// Which glyphs a bake has: those of the characters that are asked for, that the output holds, and that a font has.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/failure.hpp"
#include "sources/outline/font_chain.hpp"

namespace fontbake::tool {

struct CharacterRequest {
  std::span<const std::string> chars;  // As typed. Without these or any text, the code page's characters.
  const UsedCharacters& text;
  CodePage code_page;
  bool grid = false;  // The output holds only the code page.
  bool allow_missing = false, unshaped = false;
  bool holds_shaping = false;        // The output can hold shaping tables.
  std::vector<char32_t> icons = {};  // Sorted. They are baked whether or not they are asked for.
};

// The result is by code point, and has the fonts' space whether or not that was asked for. The report gets what was
// asked for and left out. Throws for text that the runtime could not draw.
std::vector<ChosenGlyph> ChooseGlyphs(const CharacterRequest& request, const FontChain& chain, Report& report);

}  // namespace fontbake::tool
