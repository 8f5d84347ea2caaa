#include <fontbake/save.hpp>

#include "../little_endian.hpp"
#include "bmp.hpp"

namespace fontbake {
namespace {

constexpr std::uint32_t kPixelsPerMetre = 2835;  // That is the usual 72 pixels an inch.
constexpr std::uint32_t kSrgb = 0x73524742;

bool HasTransparency(const StoredImage& picture) {
  if (!picture.has_alpha()) return false;
  const std::size_t step = picture.channels();
  for (std::size_t i = step - 1; i < picture.pixels.size(); i += step) {
    if (picture.pixels[i] != 255) return true;
  }
  return false;
}

// Viewers honour alpha only under a V4 header, while old loaders take only the plain one.
Bytes MakeHeaders(const StoredImage& picture, int bits) {
  const bool with_masks = HasTransparency(picture);
  const std::size_t header_bytes = with_masks ? bmp::kV4HeaderBytes : bmp::kInfoHeaderBytes;
  const std::size_t colors = bits == 8 ? 256 : 0;
  const std::size_t pixels_at = bmp::kFileHeaderBytes + header_bytes + 4 * colors;
  const std::size_t pixel_bytes = bmp::RowBytes(picture.width, bits) * picture.height;
  const bmp::Compression compression = with_masks ? bmp::Compression::BitFields : bmp::Compression::Plain;

  Bytes file;
  file.reserve(pixels_at + pixel_bytes);
  const auto append = [&file](std::size_t value, int count = 4) { AppendLittle(file, value, count); };
  append('B' | 'M' << 8, 2);
  append(pixels_at + pixel_bytes);
  append(0);
  append(pixels_at);
  append(header_bytes);
  append(picture.width);
  append(picture.height);
  append(1, 2);  // A BMP has one plane.
  append(bits, 2);
  append(static_cast<std::size_t>(compression));
  append(pixel_bytes);
  append(kPixelsPerMetre);
  append(kPixelsPerMetre);
  append(colors);
  append(0);  // A count of 0 marks all colours as important.
  if (with_masks) {
    for (const std::uint32_t field : {0xFF0000U, 0xFF00U, 0xFFU, 0xFF000000U, kSrgb}) append(field);
    file.resize(bmp::kFileHeaderBytes + header_bytes);
  }
  for (std::size_t i = 0; i < colors; ++i) {
    append(picture.kind == ColorType::Grey ? i * 0x010101 : picture.palette[i].argb() & 0xFFFFFF);
  }
  return file;
}

}  // namespace

Bytes EncodeBmp(const StoredImage& picture) {
  const int bits = picture.has_alpha() ? 32 : 8 * picture.channels();
  Bytes file = MakeHeaders(picture, bits);
  for (int y = picture.height - 1; y >= 0; --y) {
    const std::size_t row_end = file.size() + bmp::RowBytes(picture.width, bits);
    if (bits == 8) {
      const std::uint8_t* row = picture.pixels.data() + static_cast<std::size_t>(y) * picture.width;
      file.insert(file.end(), row, row + picture.width);
    } else {
      for (int x = 0; x < picture.width; ++x) AppendLittle(file, picture.color(x, y).argb(), bits / 8);
    }
    file.resize(row_end);
  }
  return file;
}

}  // namespace fontbake
