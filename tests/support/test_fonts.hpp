// Fonts made up in memory, for tests that need no FreeType.
#pragma once

#include <algorithm>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include <fontbake/font.hpp>

namespace fontbake::test {

// Seeded, and the same with every standard library.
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

// The value of a result that must not be an error.
template <class T>
T Require(Result<T> result) {
  REQUIRE_MESSAGE(static_cast<bool>(result), result.error().message);
  return *std::move(result);
}

struct FontTraits {
  int size = 12;  // About the largest side of a glyph.
  int pages = 1;
  bool kerning = false;
  bool color = false;  // RGBA pages, with white, grey and coloured glyphs.
  bool outline = false;
  bool overhang = true;  // Whether ink may reach over that of its neighbours.
};

// Printable ASCII and "éЖ€語😀", with random ink, advances and offsets.
FontParts RandomFontParts(Random& random, const FontTraits& traits = {});
Font RandomFont(Random& random, const FontTraits& traits = {});

// The first character that has this glyph.
char32_t CharacterOf(const Font& font, GlyphId glyph);

// A font whose one glyph is the whole of `page`.
FontParts OneGlyphParts(Page page, char32_t character, Point offset = {});

// Replaces the alpha of each pixel of each page.
void MapAlpha(FontParts& parts, const std::function<int(int)>& change);

inline bool SamePixels(const ImageView& a, const ImageView& b) {
  return std::equal(a.pixels.begin(), a.pixels.end(), b.pixels.begin(), b.pixels.end());
}

// With each pixel opaque or clear, as the targets that cannot blend draw it.
Font Thresholded(const Font& font);

// UTF-8 in the characters of RandomFont, with some spaces and line breaks.
std::string RandomText(Random& random, int characters);
// The same without line breaks.
std::string RandomLine(Random& random, int characters);

std::vector<std::string> CodePageNames();

}  // namespace fontbake::test
