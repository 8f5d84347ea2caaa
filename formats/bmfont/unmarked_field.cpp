#include "unmarked_field.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <fontbake/distance_field.hpp>

#include "redraw_field.hpp"

namespace fontbake::fnt {
namespace {

bool IsInside(int value) { return value >= 128; }

int DistanceAt(const Page& page, int x, int y) { return DistanceOf(page.at(x, y), page.holds); }

// The corner of a rectangle lies outside its glyph, so a field is inverted if most corners say that they are inside.
bool IsInverted(const FontParts& parts) {
  int lead = 0;
  for (const Glyph& glyph : parts.glyphs) {
    const Ink& ink = glyph.fill;
    if (!ink.rect.empty()) lead += IsInside(DistanceAt(parts.pages[ink.page], ink.rect.x, ink.rect.y)) ? 1 : -1;
  }
  return lead > 0;
}

// Across a vertical edge, the field changes by 255 / range for each pixel. Letters have more vertical edges than edges
// of any other slope.
int MeasureRange(const FontParts& parts) {
  std::array<int, 256> votes{};
  for (const Glyph& glyph : parts.glyphs) {
    const Ink& ink = glyph.fill;
    for (int y = ink.rect.y; y < ink.rect.bottom(); ++y) {
      for (int x = ink.rect.x + 1; x < ink.rect.right(); ++x) {
        const int left = DistanceAt(parts.pages[ink.page], x - 1, y), right = DistanceAt(parts.pages[ink.page], x, y);
        if (IsInside(left) != IsInside(right)) ++votes[std::abs(left - right)];
      }
    }
  }
  const int step = static_cast<int>(std::max_element(votes.begin() + 1, votes.end()) - votes.begin());
  return (255 + step / 2) / step;
}

}  // namespace

bool LooksLikeMsdf(const StoredImage& picture, Rect glyph) {
  const auto stands_apart = [](int one, int a, int b) { return std::abs(one - a) >= 48 && std::abs(a - b) <= 16; };
  bool red = false, green = false, blue = false;
  for (int y = glyph.y; y < glyph.bottom(); ++y) {
    for (int x = glyph.x; x < glyph.right(); ++x) {
      const Color c = picture.color(x, y);
      if (c.a != 255) return false;
      red = red || stands_apart(c.r, c.g, c.b);
      green = green || stands_apart(c.g, c.b, c.r);
      blue = blue || stands_apart(c.b, c.r, c.g);
    }
  }
  return red && green && blue;
}

bool LooksLikeSdf(const Image& coverage, Rect glyph) {
  // A field with a range of about 3 changes this much in a pixel. The edge of an ordinary letter is steeper.
  constexpr int kSteepest = 80;
  std::int64_t foot_sum = 0, foot_count = 0;
  int steepest = 0, peak = 0;
  for (int y = glyph.y + 1; y + 1 < glyph.bottom(); ++y) {
    for (int x = glyph.x + 1; x + 1 < glyph.right(); ++x) {
      const auto at = [&](int right, int down) { return int{*coverage.at(x + right, y + down)}; };
      const int value = at(0, 0);
      if (std::abs(value - at(1, 0)) > kSteepest || std::abs(value - at(0, 1)) > kSteepest) return false;
      peak = std::max(peak, value);
      if (IsInside(value) || std::min({at(-1, 0), at(1, 0), at(0, -1), at(0, 1)}) == 0) continue;
      const int across = at(1, 0) - at(-1, 0), down = at(0, 1) - at(0, -1), squared = across * across + down * down;
      steepest = std::max(steepest, squared);
      if (value >= std::max(32, std::abs(across) + std::abs(down))) continue;
      foot_sum += squared;
      ++foot_count;
    }
  }
  return IsInside(peak) && foot_count >= 8 && 2 * foot_sum > steepest * foot_count;
}

void SettleUnmarkedField(FontParts& parts) {
  if (IsInverted(parts)) {
    RedrawField(parts, [](GlyphId /*id*/, const Page& page, Point at, int channel) {
      return 255 - page.at(at.x, at.y)[channel];
    });
  }
  if (parts.info.distance_range == 0) parts.info.distance_range = MeasureRange(parts);
}

}  // namespace fontbake::fnt
