#include "sheet/indexed_png.hpp"

#include <cstring>
#include <span>

#include "base/failure.hpp"

namespace fontbake::tool {
namespace {

constexpr std::size_t kSignatureBytes = 8, kChunkFrameBytes = 12, kColorTypeAt = 25;
constexpr int kIndexedColorType = 3;

// Empty unless the file is a PNG of indices.
std::span<std::uint8_t> FindPalette(Bytes& file) {
  if (file.size() <= kColorTypeAt || std::memcmp(&file[1], "PNG", 3) != 0) return {};
  if (file[kColorTypeAt] != kIndexedColorType) return {};
  for (std::size_t at = kSignatureBytes; file.size() - at >= kChunkFrameBytes;) {
    std::size_t length = 0;
    for (int i = 0; i < 4; ++i) length = length << 8 | file[at + i];
    if (length > file.size() - at - kChunkFrameBytes) break;
    if (std::memcmp(&file[at + 4], "PLTE", 4) == 0) return {&file[at + 8], length};
    at += kChunkFrameBytes + length;
  }
  return {};
}

}  // namespace

// Decodes again with a palette in which each entry's grey is its index. The decoder checks no CRC.
Picture DecodeKeepingIndices(Bytes file) {
  Picture colors = ValueOrThrow(DecodePicture(file));
  const std::span<std::uint8_t> palette = FindPalette(file);
  if (palette.empty()) return colors;
  for (std::size_t i = 0; i < palette.size(); ++i) palette[i] = i / 3;
  const Picture greys = ValueOrThrow(DecodePicture(file));
  Picture indexed{colors.width, colors.height, PictureKind::Indexed, {}, std::vector<Color>(256)};
  indexed.pixels.reserve(static_cast<std::size_t>(colors.width) * colors.height);
  for (int y = 0; y < colors.height; ++y) {
    for (int x = 0; x < colors.width; ++x) {
      indexed.palette[indexed.pixels.emplace_back(greys.color(x, y).r)] = colors.color(x, y);
    }
  }
  return indexed;
}

}  // namespace fontbake::tool
