// A distance field is scored by drawing its glyph at 8 times the size, and comparing with FreeType's unhinted raster.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <random>
#include <stdexcept>
#include <vector>

#include <ft2build.h>

#include <fontbake/image.hpp>

#include FT_FREETYPE_H
#include FT_OUTLINE_H

namespace fontbake::test {

inline constexpr int kFieldZoom = 8;

struct FieldScore {
  std::int64_t ink = 0;
  std::int64_t wrong = 0;      // A pixel is wrong if the field and FreeType disagree about it.
  std::int64_t artifacts = 0;  // An artifact is a wrong pixel that is more than 2 pixels from FreeType's edge.

  double wrong_percent() const { return 100.0 * static_cast<double>(wrong) / static_cast<double>(ink); }
};

// Returns the median of the filtered channels, as a shader does. x and y are in pixels from the pen. Outside the image,
// every level is 0.
inline double SampleField(const GlyphImage& field, double x, double y) {
  const Image& image = field.image;
  const double u = x - field.offset.x - 0.5, v = y - field.offset.y - 0.5;
  const int left = static_cast<int>(std::floor(u)), top = static_cast<int>(std::floor(v));
  double levels[3] = {};
  for (int row = std::max(top, 0); row < std::min(top + 2, image.height); ++row) {
    for (int column = std::max(left, 0); column < std::min(left + 2, image.width); ++column) {
      const double weight = (1 - std::abs(u - column)) * (1 - std::abs(v - row));
      const std::uint8_t* texel = image.at(column, row);
      for (int c = 0; c < 3; ++c) levels[c] += weight * texel[image.kind == PixelKind::Rgba ? c : 0];
    }
  }
  return std::max(std::min(levels[0], levels[1]), std::min(std::max(levels[0], levels[1]), levels[2]));
}

// A FieldJudge has FreeType's raster of a glyph at kFieldZoom times the size. The glyph is moved by a random part of a
// pixel, so that a generator cannot fit its field to the samples.
class FieldJudge {
 public:
  // `scale` is the field's pixels in one unit of the outline.
  FieldJudge(FT_Library library, FT_Outline outline, double scale, std::mt19937& random) {
    const FT_Vector shift{static_cast<FT_Pos>(random() % 64), static_cast<FT_Pos>(random() % 64)};
    std::vector<FT_Vector> points(outline.points, outline.points + outline.n_points);
    const auto enlarge = [scale](FT_Pos length) {
      return std::lround(static_cast<double>(length) * scale * kFieldZoom * 64);
    };
    for (FT_Vector& p : points) p = {enlarge(p.x) + shift.x, enlarge(p.y) + shift.y};
    outline.points = points.data();
    FT_BBox box;
    FT_Outline_Get_CBox(&outline, &box);
    constexpr int kMargin = 3 * kFieldZoom;
    const FT_Pos left = (box.xMin >> 6) - kMargin, bottom = (box.yMin >> 6) - kMargin;
    truth_ = Image::Blank(static_cast<int>((box.xMax >> 6) + kMargin - left),
                          static_cast<int>((box.yMax >> 6) + kMargin - bottom));
    FT_Outline_Translate(&outline, -64 * left, -64 * bottom);
    FT_Bitmap target{};
    target.rows = truth_.height;
    target.width = target.pitch = truth_.width;
    target.buffer = truth_.pixels.data();
    target.num_grays = 256;
    target.pixel_mode = FT_PIXEL_MODE_GRAY;
    if (FT_Outline_Get_Bitmap(library, &outline, &target) != 0)
      throw std::runtime_error("FreeType cannot fill the glyph");
    first_x_ = static_cast<double>(64 * left - shift.x) / 64 + 0.5;
    first_y_ = static_cast<double>(shift.y - 64 * (bottom + truth_.height)) / 64 + 0.5;
  }

  void AddTo(FieldScore& score, const GlyphImage& field) const {
    for (int y = 0; y < truth_.height; ++y) {
      for (int x = 0; x < truth_.width; ++x) {
        const bool filled = IsFilled(x, y);
        score.ink += filled ? 1 : 0;
        if ((SampleField(field, (first_x_ + x) / kFieldZoom, (first_y_ + y) / kFieldZoom) > 127.5) == filled) continue;
        ++score.wrong;
        score.artifacts += IsNearEdge(x, y) ? 0 : 1;
      }
    }
  }

 private:
  bool IsFilled(int x, int y) const {
    return x >= 0 && y >= 0 && x < truth_.width && y < truth_.height && *truth_.at(x, y) >= 128;
  }

  bool IsNearEdge(int x, int y) const {
    for (int v = y - 2; v <= y + 2; ++v) {
      for (int u = x - 2; u <= x + 2; ++u) {
        if (IsFilled(u, v) != IsFilled(x, y)) return true;
      }
    }
    return false;
  }

  Image truth_;
  double first_x_, first_y_;  // The centre of the raster's first pixel is this far from the pen.
};

}  // namespace fontbake::test
