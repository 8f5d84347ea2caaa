#pragma once

#include <cstdlib>
#include <string_view>

#include <fontbake/font.hpp>

namespace fontbake::fuzz {

// libFuzzer reports only crashes, so a wrong result must crash too.
inline void Expect(bool holds) {
  if (!holds) std::abort();
}

// Makes a font, a style and a text of the input, and draws them in every way on each target.
void Drawing(std::string_view input);

// Draws the input with a shaper, in a saved font that has shaping tables, and with a span in another font.
void Shaping(std::string_view input);

// Draws the font's characters on each target.
void DrawEachCharacter(const Font& font);

// Loads the input as a .fbf, draws it, and writes it again.
void Fbf(std::string_view input);

}  // namespace fontbake::fuzz
