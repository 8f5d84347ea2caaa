// A QuadRasterizer draws any triangles as a GPU does. Its texture is filtered and wraps, and colours are not rounded.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <fontbake/quads.hpp>

namespace fontbake::test {

using Channels = std::array<double, 4>;  // Red, green, blue and alpha each run from 0 to 1.

class QuadRasterizer {
 public:
  enum class Filter : std::uint8_t { Bilinear, Nearest };

  QuadRasterizer(const Font& font, Size size, Filter filter = Filter::Bilinear)
      : size_(size), filter_(filter), pixels_(static_cast<std::size_t>(size.width) * size.height) {
    for (std::size_t page = 0; page < font.pages().size(); ++page) textures_.push_back(TexturePixels(font, page));
  }

  static bool Flush(void* rasterizer, QuadList list) {
    for (const QuadDraw& draw : list) {
      for (const std::uint16_t* index = draw.indices; index < draw.indices + draw.index_count; index += 3) {
        static_cast<QuadRasterizer*>(rasterizer)
            ->Paint(draw.page, {draw.vertices[index[0]], draw.vertices[index[1]], draw.vertices[index[2]]});
      }
    }
    return true;
  }

  // The colour is premultiplied, and the ground is transparent.
  const Channels& at(int x, int y) const { return pixels_[y * size_.width + x]; }

  double Brightness() const {
    double sum = 0;
    for (const Channels& pixel : pixels_) sum += pixel[3];
    return sum;
  }

 private:
  // A GPU snaps its vertices to 256ths of a pixel.
  static std::int64_t Snap(double value) { return std::llround(value * 256); }

  static std::int64_t Side(const QuadVertex& from, const QuadVertex& to, double x, double y) {
    return (Snap(to.x) - Snap(from.x)) * (Snap(y) - Snap(from.y)) -
           (Snap(to.y) - Snap(from.y)) * (Snap(x) - Snap(from.x));
  }

  static bool IsTopOrLeft(const QuadVertex& from, const QuadVertex& to) {
    return Snap(to.y) < Snap(from.y) || (Snap(to.y) == Snap(from.y) && to.x > from.x);
  }

  void Paint(int page, std::array<QuadVertex, 3> v) {
    if (Side(v[0], v[1], v[2].x, v[2].y) < 0) std::swap(v[1], v[2]);
    const auto area = static_cast<double>(Side(v[0], v[1], v[2].x, v[2].y));
    if (area == 0) return;
    const auto xs = std::minmax({v[0].x, v[1].x, v[2].x}), ys = std::minmax({v[0].y, v[1].y, v[2].y});
    for (int y = std::max(0, static_cast<int>(ys.first)); y < std::min<double>(size_.height, ys.second); ++y) {
      for (int x = std::max(0, static_cast<int>(xs.first)); x < std::min<double>(size_.width, xs.second); ++x) {
        double s = 0, t = 0, alpha = 0;
        bool is_inside = true;
        for (int i = 0; i < 3; ++i) {
          const QuadVertex &from = v[(i + 1) % 3], &to = v[(i + 2) % 3];
          const std::int64_t side = Side(from, to, x + 0.5, y + 0.5);
          is_inside = is_inside && (side > 0 || (side == 0 && IsTopOrLeft(from, to)));
          const double weight = static_cast<double>(side) / area;
          s += weight * v[i].u;
          t += weight * v[i].v;
          alpha += weight * v[i].color.a / 255;
        }
        if (is_inside) Blend(Sample(textures_[page], s, t), v[0].color, alpha, pixels_[y * size_.width + x]);
      }
    }
  }

  Channels Sample(const Image& texture, double u, double v) const {
    double x = u * texture.width - 0.5, y = v * texture.height - 0.5;
    if (filter_ == Filter::Nearest) {
      x = std::floor(x + 0.5);
      y = std::floor(y + 0.5);
    }
    Channels mixed{};
    for (const double row : {std::floor(y), std::floor(y) + 1}) {
      for (const double column : {std::floor(x), std::floor(x) + 1}) {
        const std::uint8_t* const texel = texture.at((static_cast<int>(column) + texture.width) % texture.width,
                                                     (static_cast<int>(row) + texture.height) % texture.height);
        for (int i = 0; i < 4; ++i) mixed[i] += texel[i] * (1 - std::abs(x - column)) * (1 - std::abs(y - row)) / 255;
      }
    }
    return mixed;
  }

  static void Blend(const Channels& texel, Color color, double alpha, Channels& pixel) {
    const Channels source{texel[0] * color.r / 255, texel[1] * color.g / 255, texel[2] * color.b / 255, 1};
    for (int i = 0; i < 4; ++i) pixel[i] += (source[i] - pixel[i]) * texel[3] * alpha;
  }

  Size size_;
  Filter filter_;
  std::vector<Image> textures_;
  std::vector<Channels> pixels_;
};

}  // namespace fontbake::test
