#include <fontbake/image.hpp>

#include <cstring>

#include <fontbake/layers.hpp>

namespace fontbake {
namespace {

// Returns whether any of `count` alpha values, which are `step` bytes apart, is not 0.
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
  const std::size_t pitch = image.pitch();
  for (int y = area.y; y < area.bottom(); ++y) {
    const Rect rows = Intersect({ink.x, ink.y + y - at.y - 1, ink.width, 3}, ink);
    if (rows.empty()) continue;
    const std::uint8_t* top_left = image.at(rows.x, rows.y);
    std::uint8_t* pixel = page.at(area.x, y);
    int blank_until = 0;  // The columns before this are known to have no ink that is in reach.
    for (int x = area.x - at.x; x < area.right() - at.x; ++x, pixel += 4) {
      if (pixel[3] != 0) continue;
      const int first = std::max(x - 1, blank_until), end = std::min(x + 2, ink.width);
      const std::uint8_t* densest = nullptr;
      for (int v = 0, most = 0; v < rows.height; ++v) {
        for (int u = first; u < end; ++u) {
          const std::uint8_t* other = top_left + v * pitch + 4 * static_cast<std::size_t>(u);
          if (other[3] <= most) continue;
          most = other[3];
          densest = other;
        }
      }
      if (densest != nullptr) {
        std::memcpy(pixel, densest, 3);
      } else {
        blank_until = std::max(end, 0);
      }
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
