#include <fontbake/stored_image.hpp>

#include <algorithm>
#include <cstring>

#include <fontbake/limits.hpp>

#include "checks.hpp"

namespace fontbake {

Color StoredImage::color(int x, int y) const {
  const std::uint8_t* p = &pixels[(static_cast<std::size_t>(y) * width + x) * channels()];
  if (kind == ColorType::Indexed) return palette[*p];
  Color color;
  color.r = color.g = color.b = p[0];
  if (channels() >= 3) {
    color.g = p[1];
    color.b = p[2];
  }
  if (has_alpha()) color.a = p[channels() - 1];
  return color;
}

StoredImage ToRgba(StoredImage picture) {
  if (picture.kind == ColorType::Rgba) return picture;
  StoredImage rgba{
      picture.width, picture.height, ColorType::Rgba, Bytes(std::size_t{4} * picture.width * picture.height), {}};
  std::uint8_t* out = rgba.pixels.data();
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const Color color = picture.color(x, y);
      for (const std::uint8_t value : {color.r, color.g, color.b, color.a}) *out++ = value;
    }
  }
  return rgba;
}

std::optional<Error> CheckImageSize(std::int64_t width, std::int64_t height) {
  const bool sides_fit = width > 0 && height > 0 && width <= kMaxImageSide && height <= kMaxImageSide;
  if (sides_fit && static_cast<std::size_t>(width * height) <= kMaxImagePixels) return std::nullopt;
  return MakeError(ErrorCode::TooLarge, "the image is %lld x %lld; the limit is 1 to %d pixels a side, and %d in all",
                   static_cast<long long>(width), static_cast<long long>(height), kMaxImageSide,
                   static_cast<int>(kMaxImagePixels));
}

std::optional<Error> CheckNotBlank(const StoredImage& picture) {
  const std::uint8_t* pixels = picture.pixels.data();
  const std::size_t step = picture.channels();
  const auto looks_like_first = [&](std::uint8_t index) { return picture.palette[index] == picture.palette[*pixels]; };
  const bool is_blank = picture.kind == ColorType::Indexed
                            ? std::all_of(pixels, pixels + picture.pixels.size(), looks_like_first)
                            : std::memcmp(pixels, pixels + step, picture.pixels.size() - step) == 0;
  if (!is_blank) return std::nullopt;
  return MakeError("the image is blank; if its glyphs were white on transparency, save it again with its alpha");
}

Error CutShort(const char* format_name) {
  return MakeError("the %s file is cut short; copy or save it again", format_name);
}

}  // namespace fontbake
