#pragma once

#include <cstdlib>
#include <string_view>

#include <fontbake/font.hpp>

namespace fontbake::fuzz {

// A broken promise is a find, as a crash is.
inline void Expect(bool holds) {
  if (!holds) std::abort();
}

// Makes a font, a style and a text of the input, and draws them in every way on each target.
void Drawing(std::string_view input);

// The same with a shaper, a saved font that has shaping tables, and a span in another font.
void Shaping(std::string_view input);

// Draws the font's characters on each target.
void DrawEachCharacter(const Font& font);

// Loads the input as a .fbf, draws it, and writes it again.
void Fbf(std::string_view input);

}  // namespace fontbake::fuzz
