// The pixels of a font's page, or of one glyph.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <fontbake/geometry.hpp>

namespace fontbake {

enum class PixelKind : std::uint8_t {
  Coverage,  // One byte a pixel: the alpha of white.
  Rgba,      // Four bytes a pixel, R first, not premultiplied.
};

// Bytes that belong to someone else.
class PixelSpan {
 public:
  PixelSpan() = default;
  PixelSpan(const std::uint8_t* first, std::size_t count) : first_(first), count_(count) {}

  const std::uint8_t* data() const { return first_; }
  std::size_t size() const { return count_; }
  const std::uint8_t* begin() const { return first_; }
  const std::uint8_t* end() const { return first_ + count_; }
  std::uint8_t operator[](std::size_t index) const { return first_[index]; }

 private:
  const std::uint8_t* first_ = nullptr;
  std::size_t count_ = 0;
};

// Rows run from the top, with no padding between them.
template <class Pixels>
struct BasicImage {
  int width = 0, height = 0;
  PixelKind kind = PixelKind::Coverage;
  Pixels pixels;

  // An image that is transparent throughout.
  static BasicImage Blank(int width, int height, PixelKind kind = PixelKind::Coverage) {
    return {width, height, kind, Pixels(static_cast<std::size_t>(width) * height * (kind == PixelKind::Rgba ? 4 : 1))};
  }

  int bytes_per_pixel() const { return kind == PixelKind::Rgba ? 4 : 1; }
  std::size_t pitch() const { return static_cast<std::size_t>(width) * bytes_per_pixel(); }
  Rect bounds() const { return {0, 0, width, height}; }

  auto* at(int x, int y) { return pixels.data() + y * pitch() + x * bytes_per_pixel(); }
  const std::uint8_t* at(int x, int y) const { return pixels.data() + y * pitch() + x * bytes_per_pixel(); }
  std::uint8_t alpha(int x, int y) const { return at(x, y)[bytes_per_pixel() - 1]; }
  Color color(int x, int y) const {
    const std::uint8_t* p = at(x, y);
    return kind == PixelKind::Rgba ? Color(p[0], p[1], p[2], p[3]) : Color(255, 255, 255, p[0]);
  }
};

// An image that owns its pixels.
using Image = BasicImage<std::vector<std::uint8_t>>;

// An image that is only looked at. Its pixels must outlive it.
struct ImageView : BasicImage<PixelSpan> {
  ImageView(int columns, int rows, PixelKind pixel_kind, PixelSpan bytes)
      : BasicImage{columns, rows, pixel_kind, bytes} {}
  ImageView(const Image& image)
      : ImageView(image.width, image.height, image.kind, {image.pixels.data(), image.pixels.size()}) {}
};

// One layer of a glyph, and where its top left is. It is 0 x 0 if the layer has no ink.
struct GlyphImage {
  Image image;
  Point offset;

  Rect rect() const { return {offset.x, offset.y, image.width, image.height}; }
};

// How the text's colour acts on a glyph's pixels. Its alpha always applies.
enum class InkKind : std::uint8_t {
  White,    // Coverage, or white with alpha: drawn in the text's colour.
  Grey,     // Multiplied by the text's colour.
  Colored,  // Keeps its own colours.
};

// The kind that suits art of which nothing else is known, going by the pixels of `area` that are not transparent.
InkKind KindOfInk(const ImageView& image, const Rect& area);

// The smallest rectangle that holds every pixel of `area` whose alpha is not 0, or Rect{}. `area` must lie in `image`.
Rect InkBounds(const ImageView& image, Rect area);

// Copies `area` of `from` so that its top left lands on `at`. Both rectangles must lie in their images. Between kinds,
// coverage becomes white with that alpha, and RGBA gives its alpha.
void CopyPixels(const ImageView& from, Rect area, Image& to, Point at);

// A new image of `area`, which must lie in `image`.
Image Crop(const ImageView& image, Rect area);

}  // namespace fontbake
