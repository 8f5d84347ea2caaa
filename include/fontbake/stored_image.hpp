// Image files as they are stored, before anything says which of their channels is ink.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <fontbake/geometry.hpp>
#include <fontbake/result.hpp>

namespace fontbake {

using Bytes = std::vector<std::uint8_t>;

struct ByteView {
  const std::uint8_t* data = nullptr;
  std::size_t size = 0;

  constexpr ByteView() = default;
  ByteView(const void* first, std::size_t count) : data(static_cast<const std::uint8_t*>(first)), size(count) {}
  ByteView(const Bytes& bytes) : data(bytes.data()), size(bytes.size()) {}
};

enum class ColorType : std::uint8_t { Indexed, Grey, GreyAlpha, Rgb, Rgba };

// One byte a channel. Rows run from the top, with no padding between them.
struct StoredImage {
  int width = 0, height = 0;
  ColorType kind = ColorType::Rgba;
  Bytes pixels;
  std::vector<Color> palette;  // 256 entries if the kind is Indexed. They may have alpha.

  int channels() const { return kind == ColorType::Indexed ? 1 : static_cast<int>(kind); }
  // Whether alpha is one of the channels.
  bool has_alpha() const { return kind == ColorType::GreyAlpha || kind == ColorType::Rgba; }
  Color color(int x, int y) const;
};

StoredImage ToRgba(StoredImage picture);

// Neither names the file in its errors; the caller does.
Result<StoredImage> DecodeBmp(ByteView file);
Result<StoredImage> DecodeImage(ByteView file);  // BMP, PNG or TGA, told apart by content.

}  // namespace fontbake
