#include "sources/outline/coverage.hpp"

#include <cstring>

#include <ft2build.h>
#include FT_FREETYPE_H

namespace fontbake::tool {
namespace {

int BitsPerPixel(const FT_Bitmap& bitmap) {
  switch (bitmap.pixel_mode) {
    case FT_PIXEL_MODE_MONO: return 1;
    case FT_PIXEL_MODE_GRAY2: return 2;
    case FT_PIXEL_MODE_GRAY4: return 4;
    case FT_PIXEL_MODE_GRAY: return 8;
    case FT_PIXEL_MODE_BGRA: return 32;
    default: return 0;
  }
}

void UnpackRow(const std::uint8_t* row, int bits, int width, std::uint8_t* coverage) {
  if (bits == 8) {
    std::memcpy(coverage, row, width);
  } else if (bits == 32) {
    for (int x = 0; x < width; ++x) coverage[x] = row[4 * x + 3];
  } else {
    const int full = (1 << bits) - 1;
    const int step = 255 / full;
    for (int x = 0; x < width; ++x) coverage[x] = (row[x * bits / 8] >> (8 - bits - x * bits % 8) & full) * step;
  }
}

}  // namespace

const std::uint8_t* RowOf(const FT_Bitmap& bitmap, int y) {
  return bitmap.buffer + std::ptrdiff_t{bitmap.pitch} * (bitmap.pitch < 0 ? y + 1 - static_cast<int>(bitmap.rows) : y);
}

std::optional<Image> ToCoverage(const FT_Bitmap& bitmap) {
  if (bitmap.width == 0 || bitmap.rows == 0) return Image{};
  const int bits = BitsPerPixel(bitmap);
  if (bits == 0) return std::nullopt;
  Image image = Image::Blank(static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows));
  for (int y = 0; y < image.height; ++y) UnpackRow(RowOf(bitmap, y), bits, image.width, image.at(0, y));
  return image;
}

void Threshold(Image& image) {
  const std::size_t step = image.bytes_per_pixel();
  for (std::size_t at = step - 1; at < image.pixels.size(); at += step) {
    image.pixels[at] = image.pixels[at] < 128 ? 0 : 255;
  }
}

}  // namespace fontbake::tool
