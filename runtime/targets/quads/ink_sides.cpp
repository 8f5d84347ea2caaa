#include "ink_sides.hpp"

namespace fontbake::quads {
namespace {

bool IsBlank(const Page& page, Rect area) {
  area = Intersect(area, page.bounds());
  // A field of several channels is blank where all its distances are 0. An Msdf page's alpha is no distance.
  const int first = page.holds == PageKind::Rgba ? 3 : 0,
            end = page.holds == PageKind::Msdf ? 3 : page.bytes_per_pixel();
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      for (int channel = first; channel < end; ++channel) {
        if (page.at(x, y)[channel] != 0) return false;
      }
    }
  }
  return true;
}

}  // namespace

CrowdedSides FindCrowdedSides(const Page& page, Rect ink) {
  // On an RGBA page, TexturePixels gives a blank texel the colour of the ink beside it, so two inks cannot share one.
  const int gap = page.holds == PageKind::Rgba ? 2 : 1, past_ends = gap - 1;
  const auto has_column = [&](int x) {
    return !IsBlank(page, {x, ink.y - past_ends, gap, ink.height + 2 * past_ends});
  };
  CrowdedSides sides{};
  sides.left = ink.x == 0 || has_column(ink.x - gap);
  sides.right = ink.right() == page.width || has_column(ink.right());
  // The texels past a corner are read only where both of its sides are open.
  const int from = ink.x - (sides.left ? past_ends : gap), to = ink.right() + (sides.right ? past_ends : gap);
  const auto has_row = [&](int y) { return !IsBlank(page, {from, y, to - from, gap}); };
  sides.top = ink.y == 0 || has_row(ink.y - gap);
  sides.bottom = ink.bottom() == page.height || has_row(ink.bottom());
  return sides;
}

}  // namespace fontbake::quads
