// These files are put together without the writers, so that a fault in a writer cannot hide one in a reader.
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
  Bytes data;                        // The pixels go into the file unchanged.
  std::vector<std::uint32_t> table;  // It holds the palette, or the masks.
  int compression = 0;
  int header_bytes = 40;
};
Bytes MakeBmp(const BmpParts& parts);

// A Sheet is a grid and its .dat. Each cell is 8 x 10 pixels.
struct Sheet {
  Image coverage = Image::Blank(128, 160);
  Bytes widths = Bytes(256);

  // `box` is from the cell's top left, and may leave the cell.
  void Draw(int byte, Rect box, int advance, std::uint8_t value = 255);
  // The BMP has 32 bits a pixel, and `paint` turns each pixel's coverage into its colour.
  Bytes Bmp(const std::function<Color(int)>& paint = [](int c) { return Color(c, 0, 0); }) const;
  // The files are named f.bmp, f.dat and f.ini. An empty .dat or .ini is left out.
  Result<Font> Load(const std::string& ini = "", const LoadOptions& options = {}) const;
};

// The sheet has a space, H, i and a fainter j, placed in their cells by `align`.
Sheet SmallSheet(CellAlign align = CellAlign::Center);

Font Reload(const std::vector<OutputFile>& files);

// Lists the metrics, fills and kerning, so that two fonts can be compared however their pages are arranged.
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
