#include "sources/field/measure.hpp"

#include <bit>

#include "sources/field/lanes.hpp"

namespace fontbake::tool::field {
namespace {

// A key is a squared distance, as a float whose low 8 bits hold the level of the distance to the segment's endless
// line. One minimum then chooses both.
constexpr std::uint32_t kLevelBits = 0xFF;
// Two segments are equally far from a texel beyond their corner. This weight chooses the one that faces the texel more.
constexpr float kOvershootWeight = 1.01F;
constexpr int kLanes = 4;

// Returns 127.5 + `levels` as a byte. Adding 128 and truncating rounds it.
std::int32_t ToLevel(float levels) { return static_cast<std::int32_t>(Min(Max(levels + 128, 0.0F), 255.0F)); }

// Holds the least key of each texel, in one plane for each colour.
class Planes {
 public:
  Planes(Size size, int colors, int range)
      : size_(size),
        plane_size_(static_cast<std::size_t>(size.width) * size.height),
        reach_(range / 2.0 + 0.75),
        levels_a_pixel_(255.0F / static_cast<float>(range)),
        unreached_(static_cast<float>(reach_ * reach_)),
        keys_(plane_size_ * colors, unreached_) {}

  void Add(Vector from, Vector to, int color, Budget& budget) {
    const int nearest = Max(0, Ceil(Min(from.x, to.x) - reach_)), top = Max(0, Ceil(Min(from.y, to.y) - reach_));
    const int right = Min(size_.width - 1, static_cast<int>(Max(from.x, to.x) + reach_));
    const int bottom = Min(size_.height - 1, static_cast<int>(Max(from.y, to.y) + reach_));
    // Rows are measured in whole vectors, unless the glyph is narrower than that.
    const int width = size_.width, count = Min((right - nearest + kLanes) & -kLanes, width);
    const int left = Min(nearest, width - count);
    budget.Spend(count * (bottom - top + 1) / 2);
    const double length = Norm(to - from);
    const Vector along = (to - from) * (1 / length), corner = Vector{1.0 * left, 1.0 * top} - (from + to) * 0.5;
    const auto along_x = static_cast<float>(along.x), along_y = static_cast<float>(along.y);
    const auto corner_x = static_cast<float>(corner.x), half = static_cast<float>(length / 2);
    const float levels = levels_a_pixel_;
    auto y = static_cast<float>(corner.y);
    float* row = &keys_[color * plane_size_ + top * width + left];
    for (int rows = bottom - top + 1; rows > 0; --rows, row += width, y += 1) {
      const float ahead_in_row = y * along_y + corner_x * along_x, aside_in_row = y * along_x - corner_x * along_y;
      for (int i = 0; i < count; ++i) {
        const auto x = static_cast<float>(i);
        const float aside = aside_in_row - x * along_y;
        const float overshoot = Max(std::abs(ahead_in_row + x * along_x) - half, 0.0F);
        const float squared = aside * aside + kOvershootWeight * overshoot * overshoot;
        const auto key = (std::bit_cast<std::uint32_t>(squared) & ~kLevelBits) | ToLevel(aside * levels);
        row[i] = Min(std::bit_cast<float>(key), row[i]);
      }
    }
  }

  Image ToImage(const Cells& cells, PageKind kind) const;

 private:
  Size size_;
  std::size_t plane_size_;
  double reach_;  // A segment is measured only from the texels that are this near.
  float levels_a_pixel_, unreached_;
  std::vector<float> keys_;
};

Image Planes::ToImage(const Cells& cells, PageKind kind) const {
  Image image = Image::Blank(size_.width, size_.height, PixelKindOf(kind));
  const float levels = levels_a_pixel_, unreached = unreached_;
  const auto true_level = [levels](float key, std::int32_t filled) {
    const std::int32_t level = ToLevel(std::sqrt(key) * levels);
    return level ^ filled ^ 0xFF;
  };
  const auto filled_at = [cell = cells.data()](std::size_t i) {
    return -(static_cast<std::int32_t>(cell[i]) & 1) & 0xFF;
  };
  const std::size_t count = plane_size_;
  const float* keys = keys_.data();
  std::uint8_t* out = image.pixels.data();
  if (kind == PageKind::Sdf) {
    for (std::size_t i = 0; i < count; ++i) out[i] = true_level(keys[i], filled_at(i));
    return image;
  }
  const std::int32_t least_alpha = kind == PageKind::Msdf ? 0xFF : 0;
  for (std::size_t i = 0; i < count; ++i) {
    const std::int32_t filled = filled_at(i);
    const auto channel = [=](float key) { return key < unreached ? std::bit_cast<std::int32_t>(key) & 0xFF : filled; };
    const float a = keys[i], b = keys[count + i], c = keys[2 * count + i];
    const std::int32_t red = channel(Min(b, c)), green = channel(Min(a, c)), blue = channel(Min(a, b));
    const std::int32_t distance = true_level(Min(a, Min(b, c)), filled);
    // The top bit of a level is its sign, and the median has the sign of the majority.
    const bool wrong = ((((red & green) | (blue & (red | green))) ^ filled) & 0x80) != 0;
    const std::int32_t color = wrong ? distance | distance << 8 | distance << 16 : red | green << 8 | blue << 16;
    const std::uint32_t texel = color | static_cast<std::uint32_t>(distance | least_alpha) << 24;
    for (int byte = 0; byte < 4; ++byte) out[4 * i + byte] = static_cast<std::uint8_t>(texel >> 8 * byte);
  }
  return image;
}

}  // namespace

Image Measure(const Loops& loops, const Cells& cells, Size size, PageKind kind, int range, Budget& budget) {
  Planes planes(size, kind == PageKind::Sdf ? 1 : 3, range);
  ForEachSegment(loops, [&](const Vertex& from, const Vertex& to) { planes.Add(from.at, to.at, from.color, budget); });
  return planes.ToImage(cells, kind);
}

}  // namespace fontbake::tool::field
