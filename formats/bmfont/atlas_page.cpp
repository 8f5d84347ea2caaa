#include "atlas_page.hpp"

#include <algorithm>
#include <cmath>

#include "redraw_field.hpp"

namespace fontbake::fnt {
namespace {

// Interpolates between the middle two of four samples, with `t` from 0 to 1. It uses a Catmull-Rom curve, because a
// straight line would cut off the ridge in the middle of a thin stroke.
template <class Sample>
double Between(double t, Sample sample) {
  if (t == 0) return sample(0);
  const double a = sample(-1), b = sample(0), c = sample(1), d = sample(2);
  return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

double ValueAt(const Page& page, const Rect& rect, double x, double y, int channel) {
  const int column = static_cast<int>(std::floor(x)), row = static_cast<int>(std::floor(y));
  return Between(y - row, [&](int down) {
    return Between(x - column, [&](int across) {
      return page.at(std::clamp(column + across, rect.x, rect.right() - 1),
                     std::clamp(row + down, rect.y, rect.bottom() - 1))[channel];
    });
  });
}

}  // namespace

void SettleAtlasField(const Descriptor& descriptor, FontParts& parts) {
  const std::vector<Char>& chars = descriptor.chars;
  const Reach reach = descriptor.header.atlas.value_or(Reach{});
  const double range = parts.info.distance_range;
  const double gain = (reach.inner - reach.outer) / range, lowest = 255 * (reach.outer / range + 0.5);
  const auto is_whole = [](const Char& c) { return c.x_fraction == 0 && c.y_fraction == 0; };
  if (gain == 1 && lowest == 0 && std::all_of(chars.begin(), chars.end(), is_whole)) return;
  RedrawField(parts, [&](GlyphId id, const Page& page, Point at, int channel) {
    const double x = at.x - double{chars[id].x_fraction}, y = at.y - double{chars[id].y_fraction};
    return std::clamp(lowest + gain * ValueAt(page, parts.glyphs[id].fill.rect, x, y, channel) + 0.5, 0.0, 255.0);
  });
}

}  // namespace fontbake::fnt
