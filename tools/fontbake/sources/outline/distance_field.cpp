#include "sources/outline/distance_field.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/arithmetic.hpp"

namespace fontbake::tool {
namespace {

// The squared distance from each pixel's centre to the nearest of some points, up to `reach`.
class NearestPoints {
 public:
  NearestPoints(Size size, float reach)
      : size_(size), reach_(reach), squares_(static_cast<std::size_t>(size.width) * size.height, reach * reach) {}

  // Centres are at whole numbers.
  void Add(float x, float y) {
    const int left = std::max(0, static_cast<int>(x - reach_) + 1), top = std::max(0, static_cast<int>(y - reach_) + 1);
    const int right = std::min(size_.width, static_cast<int>(x + reach_) + 1);
    const int bottom = std::min(size_.height, static_cast<int>(y + reach_) + 1);
    for (int row = top; row < bottom; ++row) {
      const float dy = static_cast<float>(row) - y;
      float* squares = squares_.data() + static_cast<std::size_t>(row) * size_.width;
      for (int column = left; column < right; ++column) {
        const float dx = static_cast<float>(column) - x;
        squares[column] = std::min(squares[column], dx * dx + dy * dy);
      }
    }
  }

  float Distance(int x, int y) const { return std::sqrt(squares_[static_cast<std::size_t>(y) * size_.width + x]); }

 private:
  Size size_;
  float reach_;
  std::vector<float> squares_;
};

bool IsInside(int coverage) { return coverage >= 128; }

// How far from the centre of one sample towards the next an edge lies that crosses between them.
float Crossing(int first, int second) {
  const float inside = static_cast<float>(first + second) / 255 - 0.5F;
  return IsInside(first) ? inside : 1 - inside;
}

}  // namespace

int DistanceOversampling(int size) { return std::clamp(384 / size, 3, 15) | 1; }

GlyphImage ToDistanceField(const GlyphImage& large, int times, int range) {
  if (large.rect().empty()) return {};
  const int margin = range / 2 + 1;
  const Rect ink = large.rect();
  const Point corner{FloorDivide(ink.x, times) - margin, FloorDivide(ink.y, times) - margin};
  const Size size{margin - FloorDivide(-ink.right(), times) - corner.x,
                  margin - FloorDivide(-ink.bottom(), times) - corner.y};

  // With a blank border, so that every edge lies between two samples.
  Image samples = Image::Blank(ink.width + 2, ink.height + 2);
  CopyPixels(large.image, large.image.bounds(), samples, {1, 1});
  const Point first_centre{corner.x * times + times / 2 - ink.x + 1, corner.y * times + times / 2 - ink.y + 1};

  NearestPoints edge(size, static_cast<float>(range) / 2);
  const float step = 1 / static_cast<float>(times);
  for (int y = 0; y + 1 < samples.height; ++y) {
    const std::uint8_t *row = samples.at(0, y), *below = samples.at(0, y + 1);
    for (int x = 0; x + 1 < samples.width; ++x) {
      const bool across = IsInside(row[x] ^ row[x + 1]), down = IsInside(row[x] ^ below[x]);
      if (!across && !down) continue;
      const auto at_x = static_cast<float>(x - first_centre.x), at_y = static_cast<float>(y - first_centre.y);
      if (across) edge.Add((at_x + Crossing(row[x], row[x + 1])) * step, at_y * step);
      if (down) edge.Add(at_x * step, (at_y + Crossing(row[x], below[x])) * step);
    }
  }

  GlyphImage field{Image::Blank(size.width, size.height), corner};
  const float levels = 255 / static_cast<float>(range);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const int u = first_centre.x + x * times, v = first_centre.y + y * times;
      const bool inside = u >= 0 && v >= 0 && u < samples.width && v < samples.height && IsInside(*samples.at(u, v));
      const float value =
          128 + (inside ? levels : -levels) * edge.Distance(x, y);  // Truncating it rounds 127.5 + that.
      *field.image.at(x, y) = static_cast<std::uint8_t>(std::clamp(value, 0.0F, 255.0F));
    }
  }
  return field;
}

}  // namespace fontbake::tool
