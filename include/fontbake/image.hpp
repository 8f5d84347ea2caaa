// These types hold the pixels of a font's page, or of one glyph.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <fontbake/geometry.hpp>

namespace fontbake {

enum class PixelKind : std::uint8_t {
  Coverage,  // A pixel is one byte: the alpha of a white pixel.
  Rgba,      // A pixel is the four bytes R, G, B and A. They are not premultiplied.
};

// A PixelSpan points to bytes that it does not own.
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

// An image's top row comes first. There is no padding between rows.
template <class Pixels>
struct BasicImage {
  int width = 0, height = 0;
  PixelKind kind = PixelKind::Coverage;
  Pixels pixels;

  // Returns a fully transparent image.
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

// An Image owns its pixels.
using Image = BasicImage<std::vector<std::uint8_t>>;

// An ImageView reads pixels that it does not own. The pixels must outlive it.
struct ImageView : BasicImage<PixelSpan> {
  ImageView(int columns, int rows, PixelKind pixel_kind, PixelSpan bytes)
      : BasicImage{columns, rows, pixel_kind, bytes} {}
  ImageView(const Image& image)
      : ImageView(image.width, image.height, image.kind, {image.pixels.data(), image.pixels.size()}) {}
};

// A GlyphImage is one layer of a glyph, with the position of its top left. It is 0 x 0 if the layer is empty.
struct GlyphImage {
  Image image;
  Point offset;

  Rect rect() const { return {offset.x, offset.y, image.width, image.height}; }
};

// This says how the text's colour applies to a glyph's pixels. The text's alpha always applies.
enum class InkKind : std::uint8_t {
  White,    // The pixels are white or plain coverage. They are drawn in the text's colour.
  Grey,     // The pixels are multiplied by the text's colour.
  Colored,  // The pixels keep their own colours.
};

// Returns the InkKind that suits the pixels in `area`. Transparent pixels are ignored.
InkKind KindOfInk(const ImageView& image, const Rect& area);

// Returns the smallest rectangle round the pixels of `area` whose alpha is not 0, or Rect{} if there are none. `area`
// must be inside `image`.
Rect InkBounds(const ImageView& image, Rect area);

// Copies the rectangle `area` of `from` into `to`, with its top left at `at`. The rectangle must fit inside both
// images. If the images differ in kind, coverage becomes the alpha of white, and RGBA keeps only its alpha.
void CopyPixels(const ImageView& from, Rect area, Image& to, Point at);

// Returns a copy of the rectangle `area`, which must be inside `image`.
Image Crop(const ImageView& image, Rect area);

}  // namespace fontbake
