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

// Rows run from the top, with no padding between them.
struct Image {
  int width = 0, height = 0;
  PixelKind kind = PixelKind::Coverage;
  std::vector<std::uint8_t> pixels;

  // An image that is transparent throughout.
  static Image Blank(int width, int height, PixelKind kind = PixelKind::Coverage);

  int bytes_per_pixel() const { return kind == PixelKind::Rgba ? 4 : 1; }
  std::size_t pitch() const { return static_cast<std::size_t>(width) * bytes_per_pixel(); }
  Rect bounds() const { return {0, 0, width, height}; }

  std::uint8_t* at(int x, int y) { return pixels.data() + y * pitch() + x * bytes_per_pixel(); }
  const std::uint8_t* at(int x, int y) const { return pixels.data() + y * pitch() + x * bytes_per_pixel(); }
  std::uint8_t alpha(int x, int y) const { return at(x, y)[bytes_per_pixel() - 1]; }
  Color color(int x, int y) const {
    const std::uint8_t* p = at(x, y);
    return kind == PixelKind::Rgba ? Color(p[0], p[1], p[2], p[3]) : Color(255, 255, 255, p[0]);
  }
};

// The smallest rectangle that holds every pixel of `area` whose alpha is not 0, or Rect{}. `area` must lie in `image`.
Rect InkBounds(const Image& image, Rect area);

// Copies `area` of `from` so that its top left lands on `at`. Both rectangles must lie in their images. Between kinds,
// coverage becomes white with that alpha, and RGBA gives its alpha.
void CopyPixels(const Image& from, Rect area, Image& to, Point at);

// A new image of `area`, which must lie in `image`.
Image Crop(const Image& image, Rect area);

}  // namespace fontbake
