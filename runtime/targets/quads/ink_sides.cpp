#include "ink_sides.hpp"

#include <algorithm>
#include <optional>

namespace fontbake::quads {
namespace {

// TexturePixels gives a blank texel the colour of the ink beside it, so inks of different colours cannot share one.
bool IsBetweenColors(const Page& page, Rect ink, Point texel) {
  const Rect touching = Intersect({texel.x - 1, texel.y - 1, 3, 3}, page.bounds());
  bool touches_ink = false, touches_other = false, has_two_colors = false;
  std::optional<Color> last;
  for (int y = touching.y; y < touching.bottom(); ++y) {
    for (int x = touching.x; x < touching.right(); ++x) {
      Color color = page.color(x, y);
      if (color.a == 0) continue;
      color.a = 255;
      (Intersect({x, y, 1, 1}, ink).empty() ? touches_other : touches_ink) = true;
      has_two_colors = has_two_colors || color != last.value_or(color);
      last = color;
    }
  }
  return touches_ink && touches_other && has_two_colors;
}

bool MayRead(const Page& page, Rect ink, Point texel) {
  const std::uint8_t* const bytes = page.at(texel.x, texel.y);
  if (page.holds == PageKind::Rgba) return bytes[3] == 0 && !IsBetweenColors(page, ink, texel);
  // An Msdf page's alpha is no distance.
  const int channels = page.holds == PageKind::Msdf ? 3 : page.bytes_per_pixel();
  return std::count(bytes, bytes + channels, 0) == channels;
}

bool IsCrowded(const Page& page, Rect ink, Rect beside) {
  if (!(Intersect(beside, page.bounds()) == beside)) return true;
  for (int y = beside.y; y < beside.bottom(); ++y) {
    for (int x = beside.x; x < beside.right(); ++x) {
      if (!MayRead(page, ink, {x, y})) return true;
    }
  }
  return false;
}

}  // namespace

CrowdedSides FindCrowdedSides(const Page& page, Rect ink) {
  const bool left = IsCrowded(page, ink, {ink.x - 1, ink.y, 1, ink.height});
  const bool right = IsCrowded(page, ink, {ink.right(), ink.y, 1, ink.height});
  // The texel past a corner is read only if both of its sides are open.
  const int from = ink.x - (left ? 0 : 1), to = ink.right() + (right ? 0 : 1);
  return {left, IsCrowded(page, ink, {from, ink.y - 1, to - from, 1}), right,
          IsCrowded(page, ink, {from, ink.bottom(), to - from, 1})};
}

}  // namespace fontbake::quads
