// A bake has a glyph for each character that is asked for, that the output can hold, and that some font has.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/failure.hpp"
#include "sources/outline/font_chain.hpp"

namespace fontbake::tool {

struct CharacterRequest {
  std::span<const std::string> chars;  // Without these arguments or any text, the code page is baked.
  const UsedCharacters& text;
  CodePage code_page;
  bool grid = false;  // The output holds only the code page.
  bool allow_missing = false, unshaped = false;
  bool holds_shaping = false;        // The output can hold shaping tables.
  std::vector<char32_t> icons = {};  // These sorted characters are baked whether or not they are asked for.
};

// The result is sorted by code point, and has the fonts' space even if that was not asked for. The report lists what
// was asked for but left out. Throws for text that the runtime could not draw.
std::vector<ChosenGlyph> ChooseGlyphs(const CharacterRequest& request, const FontChain& chain, Report& report);

}  // namespace fontbake::tool
