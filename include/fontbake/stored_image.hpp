// A StoredImage has the pixels of an image file as the file stores them. It does not say which channel holds the
// glyphs.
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

// Each channel is one byte. The top row comes first, and there is no padding between rows.
struct StoredImage {
  int width = 0, height = 0;
  ColorType kind = ColorType::Rgba;
  Bytes pixels;
  std::vector<Color> palette;  // An Indexed image has 256 entries, which may have alpha.

  int channels() const { return kind == ColorType::Indexed ? 1 : static_cast<int>(kind); }
  // Returns whether one of the channels is alpha.
  bool has_alpha() const { return kind == ColorType::GreyAlpha || kind == ColorType::Rgba; }
  Color color(int x, int y) const;
};

StoredImage ToRgba(StoredImage picture);

// These decode an image file. Their errors do not name the file, so the caller should add its name.
Result<StoredImage> DecodeBmp(ByteView file);
Result<StoredImage> DecodeImage(ByteView file);  // This recognizes BMP, PNG and TGA by their content.

}  // namespace fontbake
