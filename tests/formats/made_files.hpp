// Files put together by hand, with none of the writers' code.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include <fontbake/load.hpp>
#include <fontbake/save.hpp>

#include "tests/support/test_fonts.hpp"

namespace fontbake::test {

// Overwrites `count` bytes with a little-endian number.
void Put(Bytes& bytes, std::size_t at, std::uint32_t value, int count = 4);

struct BmpParts {
  int width = 0, height = 0, bits = 24;
  Bytes data;                        // As stored.
  std::vector<std::uint32_t> table;  // The palette, or the masks.
  int compression = 0;
  int header_bytes = 40;
};
Bytes MakeBmp(const BmpParts& parts);

// A grid of 8 x 10 cells, and its .dat.
struct Sheet {
  Image coverage = Image::Blank(128, 160);
  Bytes widths = Bytes(256);

  // `box` is from the cell's top left, and may leave the cell.
  void Draw(int byte, Rect box, int advance, std::uint8_t value = 255);
  // 32 bits a pixel, each what `paint` makes of its coverage.
  Bytes Bmp(const std::function<Color(int)>& paint = [](int c) { return Color(c, 0, 0); }) const;
  // As f.bmp and f.dat, with f.ini if there is text for it.
  Result<Font> Load(const std::string& ini = "", const LoadOptions& options = {}) const;
};

// A space, H, i and a fainter j, with the pen where `align` has it.
Sheet SmallSheet(CellAlign align = CellAlign::Center);

Font Reload(const std::vector<OutputFile>& files);

// Everything about a font that shows in drawn text.
std::string Describe(const Font& font);

template <class T>
void CheckError(const Result<T>& result, const std::vector<std::string>& words, std::optional<ErrorCode> code = {}) {
  REQUIRE_FALSE(static_cast<bool>(result));
  if (code) CHECK(result.error().code == *code);
  for (const std::string& word : words) {
    CHECK_MESSAGE(result.error().message.contains(word), result.error().message, " lacks ", word);
  }
}

}  // namespace fontbake::test
