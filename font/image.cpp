#include <fontbake/image.hpp>

#include <cstring>

#include <fontbake/layers.hpp>

namespace fontbake {
namespace {

// Whether any of `count` alpha values, `step` bytes apart, is not 0.
bool HasInk(const std::uint8_t* alpha, int count, std::size_t step) {
  unsigned ink = 0;
  for (int i = 0; i < count; ++i) ink |= alpha[i * step];
  return ink != 0;
}

}  // namespace

Rect InkBounds(const ImageView& image, Rect area) {
  if (area.empty()) return {};
  const int step = image.bytes_per_pixel();
  const auto row_has_ink = [&](int y) { return HasInk(image.at(area.x, y) + step - 1, area.width, step); };
  const auto column_has_ink = [&](int x) { return HasInk(image.at(x, area.y) + step - 1, area.height, image.pitch()); };
  for (; !row_has_ink(area.y); ++area.y) {
    if (--area.height == 0) return {};
  }
  while (!row_has_ink(area.bottom() - 1)) --area.height;
  for (; !column_has_ink(area.x); ++area.x) --area.width;
  while (!column_has_ink(area.right() - 1)) --area.width;
  return area;
}

void CopyPixels(const ImageView& from, Rect area, Image& to, Point at) {
  if (area.empty()) return;
  for (int y = 0; y < area.height; ++y) {
    const std::uint8_t* source = from.at(area.x, area.y + y);
    std::uint8_t* destination = to.at(at.x, at.y + y);
    if (from.kind == to.kind) {
      std::memcpy(destination, source, static_cast<std::size_t>(area.width) * to.bytes_per_pixel());
    } else if (to.kind == PixelKind::Rgba) {
      std::memset(destination, 255, static_cast<std::size_t>(area.width) * 4);
      for (int x = 0; x < area.width; ++x) destination[4 * x + 3] = source[x];
    } else {
      for (int x = 0; x < area.width; ++x) destination[x] = source[4 * x + 3];
    }
  }
}

void BleedColors(const ImageView& image, Rect ink, Image& page, Point at, int margin) {
  const Rect area =
      Intersect({at.x - margin, at.y - margin, ink.width + 2 * margin, ink.height + 2 * margin}, page.bounds());
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (page.alpha(x, y) != 0) continue;
      const Rect around = Intersect({ink.x + x - at.x - 1, ink.y + y - at.y - 1, 3, 3}, ink);
      const std::uint8_t* densest = nullptr;
      for (int v = around.y; v < around.bottom(); ++v) {
        for (int u = around.x; u < around.right(); ++u) {
          if (image.alpha(u, v) > (densest != nullptr ? densest[3] : 0)) densest = image.at(u, v);
        }
      }
      if (densest != nullptr) std::memcpy(page.at(x, y), densest, 3);
    }
  }
}

Image Crop(const ImageView& image, Rect area) {
  Image cropped = Image::Blank(area.width, area.height, image.kind);
  CopyPixels(image, area, cropped, {});
  return cropped;
}

InkKind KindOfInk(const ImageView& image, const Rect& area) {
  InkKind kind = InkKind::White;
  if (image.kind == PixelKind::Coverage) return kind;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (const std::uint8_t *p = image.at(area.x, y), *end = p + 4 * area.width; p != end; p += 4) {
      if (p[3] == 0) continue;
      if (p[0] != p[1] || p[0] != p[2]) return InkKind::Colored;
      if (p[0] != 255) kind = InkKind::Grey;
    }
  }
  return kind;
}

}  // namespace fontbake
