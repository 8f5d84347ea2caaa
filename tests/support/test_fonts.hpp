// These fonts are made up in memory, so that the runtime's tests need no FreeType.
#pragma once

#include <algorithm>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include <fontbake/font.hpp>

namespace fontbake::test {

// Random uses no standard distribution, so that a seed gives the same numbers with every standard library.
class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}

  int Between(int least, int most) { return least + static_cast<int>(engine_() % (most - least + 1U)); }
  bool OneIn(int count) { return Between(1, count) == 1; }
  std::uint8_t Byte() { return static_cast<std::uint8_t>(engine_()); }
  Color OpaqueColor() { return {Byte(), Byte(), Byte()}; }

 private:
  std::mt19937 engine_;
};

template <class T>
T Require(Result<T> result) {
  REQUIRE_MESSAGE(static_cast<bool>(result), result.error().message);
  return *std::move(result);
}

struct FontTraits {
  int size = 12;  // No side of a glyph's ink is longer than this.
  int pages = 1;
  bool kerning = false;
  bool color = false;  // If this is set, the pages are RGBA, with white, grey and coloured glyphs.
  bool outline = false;
  bool overhang = true;  // If this is set, a glyph's ink may overlap its neighbours'.
};

// A random font has printable ASCII and "éЖ€語😀", with random ink, advances and offsets.
FontParts RandomFontParts(Random& random, const FontTraits& traits = {});
Font RandomFont(Random& random, const FontTraits& traits = {});

// Returns the first character that has this glyph, or 0.
char32_t CharacterOf(const Font& font, GlyphId glyph);

// The font's only glyph is the whole of `page`.
FontParts OneGlyphParts(Page page, char32_t character, Point offset = {});

// Replaces the alpha of each pixel of each page.
void MapAlpha(FontParts& parts, const std::function<int(int)>& change);

inline bool SamePixels(const ImageView& a, const ImageView& b) {
  return std::equal(a.pixels.begin(), a.pixels.end(), b.pixels.begin(), b.pixels.end());
}

// Makes each pixel opaque or transparent, as a target that cannot blend draws it.
Font Thresholded(const Font& font);

// The text is UTF-8 in the characters of RandomFont, with some spaces and line feeds.
std::string RandomText(Random& random, int characters);
std::string RandomLine(Random& random, int characters);

std::vector<std::string> CodePageNames();

}  // namespace fontbake::test
