#include <fontbake/image.hpp>

#include <algorithm>
#include <cstring>
#include <vector>

#include <fontbake/layers.hpp>

namespace fontbake {
namespace {

// Returns whether any of `count` alpha values, which are `step` bytes apart, is not 0.
bool HasInk(const std::uint8_t* alpha, int count, std::size_t step) {
  unsigned ink = 0;
  for (int i = 0; i < count; ++i) ink |= alpha[i * step];
  return ink != 0;
}

using Texel = std::uint32_t;  // An RGBA pixel, with red in the low bits.

constexpr int AlphaOf(Texel texel) { return static_cast<int>(texel >> 24); }

// Of equals, the first.
constexpr Texel Densest(Texel a, Texel b, Texel c) {
  const Texel denser = AlphaOf(b) > AlphaOf(a) ? b : a;
  return AlphaOf(c) > AlphaOf(denser) ? c : denser;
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
      for (int x = 0; x < area.width; ++x) {
        const Texel white = Texel{source[x]} << 24 | 0xFFFFFF;
        std::memcpy(destination + sizeof white * x, &white, sizeof white);
      }
    } else {
      for (int x = 0; x < area.width; ++x) destination[x] = source[4 * x + 3];
    }
  }
}

void BleedColors(const ImageView& image, Rect ink, Image& page, Point at, int margin) {
  const int reach = std::min(margin, 1);
  const Rect area =
      Intersect({at.x - reach, at.y - reach, ink.width + 2 * reach, ink.height + 2 * reach}, page.bounds());
  if (area.empty() || ink.empty()) return;
  // The densest of nine pixels is the densest of three rows' densest. Loops without branches become vector code.
  const int width = area.width;
  std::vector<Texel> memory(3 * static_cast<std::size_t>(width) + ink.width + 4);
  Texel *above = memory.data(), *level = above + width, *below = level + width, *const padded = below + width;
  const Texel* const left = padded + 1 + (area.x - at.x);
  for (int y = area.y - 2; y < area.bottom(); ++y) {
    std::swap(above, level);
    std::swap(level, below);
    if (const int row = y + 1 - at.y; row >= 0 && row < ink.height) {
      std::memcpy(padded + 2, image.at(ink.x, ink.y + row), sizeof(Texel) * ink.width);
      for (int x = 0; x < width; ++x) below[x] = Densest(left[x], left[x + 1], left[x + 2]);
    } else {
      std::fill_n(below, width, 0);
    }
    if (y < area.y) continue;
    std::uint8_t* const pixels = page.at(area.x, y);
    for (int x = 0; x < width; ++x) {
      Texel own = 0;
      std::memcpy(&own, pixels + sizeof own * x, sizeof own);
      const Texel densest = Densest(above[x], level[x], below[x]);
      const Texel bled = AlphaOf(densest) != 0 ? densest & 0xFFFFFF : own;
      own = AlphaOf(own) == 0 ? bled : own;
      std::memcpy(pixels + sizeof own * x, &own, sizeof own);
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
