#include "effects/gradient.hpp"

#include <algorithm>
#include <cmath>

namespace fontbake::tool {
namespace {

// Each number up to 15 divides this, so up to 16 evenly spaced stops have exact positions.
constexpr std::int64_t kPercent = 360360, kWhole = 100 * kPercent;

std::int64_t PositionOf(std::span<const GradientStop> stops, int index) {
  const int last = static_cast<int>(stops.size()) - 1;
  const auto fixed = [&](int i) -> std::int64_t {
    return stops[i].percent ? std::llround(*stops[i].percent * kPercent) : i == 0 ? 0 : kWhole;
  };
  int before = index, after = index;
  while (before > 0 && !stops[before].percent) --before;
  while (after < last && !stops[after].percent) ++after;
  if (index == before || index == after) return fixed(index);
  return fixed(before) + (fixed(after) - fixed(before)) * (index - before) / (after - before);
}

}  // namespace

Color GradientAt(std::span<const GradientStop> stops, int row, int last_row) {
  // Positions are multiplied by `last_row`, which keeps them whole numbers.
  const std::int64_t position = std::clamp(row, 0, last_row) * kWhole;
  std::int64_t start = PositionOf(stops, 0) * last_row;
  if (position < start) return stops.front().color;
  for (int i = 1; i < static_cast<int>(stops.size()); ++i) {
    const std::int64_t end = PositionOf(stops, i) * last_row;
    if (position < end) {
      const Color above = stops[i - 1].color, below = stops[i].color;
      const auto mix = [&](int a, int b) {
        return static_cast<int>((a * (end - position) + b * (position - start) + (end - start) / 2) / (end - start));
      };
      return {mix(above.r, below.r), mix(above.g, below.g), mix(above.b, below.b)};
    }
    start = end;
  }
  return stops.back().color;
}

}  // namespace fontbake::tool
