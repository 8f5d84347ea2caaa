// What a bake should give, by plain FreeType calls; and short ways to run one.
#pragma once

#include <climits>
#include <map>
#include <string>
#include <vector>

#include <doctest/doctest.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include "bake/bake.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {

inline constexpr FT_Int32 kUnhinted = FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP;

inline constexpr FT_Int32 kLight = FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP;

struct InkPixel {
  int x, y, value;  // From the pen on the baseline.
};

struct ReferenceGlyph {
  bool present = false;
  int advance = 0;
  std::vector<InkPixel> ink;
};

// Moves a loaded outline by half of what rounding adds to its advance.
void CenterInAdvance(FT_GlyphSlot slot);

class Reference {
 public:
  explicit Reference(const std::string& path, FT_Int32 flags = kLight, int face_index = 0);
  Reference(const Reference&) = delete;
  Reference& operator=(const Reference&) = delete;
  ~Reference() { FT_Done_FreeType(library_); }

  // Has Glyph take `first` + the byte as the code, in the charmap of that encoding.
  void UseBytes(FT_Encoding encoding, int first = 0);

  // With light or no hinting, the glyph is centred in its whole advance, and a narrow space is rounded up.
  ReferenceGlyph Glyph(int byte, int size, CodePage code_page = {});

  FT_Face face() const { return face_; }
  FT_GlyphSlot Load(char32_t c, int size);  // With the flags as they were given.

  // Whether all of cp1252 but the soft hyphen fits centred cells.
  bool Fits(int size, Size cell);

  // Each centred cell must hold FreeType's bitmap and nothing else, and each advance must be FreeType's.
  void CheckCells(const Font& font);

 private:
  FT_Library library_ = nullptr;
  FT_Face face_ = nullptr;
  FT_Int32 flags_;
  int first_code_ = -1, size_ = 0;
};

tool::BakeOptions OptionsFor(const std::string& path, std::optional<int> size = {}, std::optional<Size> cell = {});

struct Baked {
  Font font;
  std::string notes, warnings;  // A line each.
};
Baked Bake(const tool::BakeOptions& options);

// "failure: MESSAGE", "usage: MESSAGE" or "no error".
std::string ErrorOf(const tool::BakeOptions& options);

// For packed fonts.
tool::BakeOptions Asking(const std::string& path, const std::string& chars, int size = 64);
tool::GlyphSet Glyphs(const tool::BakeOptions& options);
std::string RefusalOf(const tool::BakeOptions& options);
const tool::LooseGlyph& GlyphOf(const tool::GlyphSet& set, char32_t c);

// The kerning of a set whose glyphs have one character each, by those characters.
using Pairs = std::map<std::pair<char32_t, char32_t>, int>;
Pairs PairsOf(const tool::GlyphSet& set);

std::string VariableInter();  // Its contours overlap.

int CountGrey(const Font& font);

#define CHECK_HAS(text, part)                       \
  do {                                              \
    const std::string& checked = (text);            \
    CHECK_MESSAGE(checked.contains(part), checked); \
  } while (false)

}  // namespace fontbake::test
