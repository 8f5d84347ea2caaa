#include "exact_shape.hpp"

#include <algorithm>
#include <cmath>

#include FT_OUTLINE_H

namespace fontbake::test {
namespace {

std::complex<double> ToPixels(const FT_Vector* v) {
  return {static_cast<double>(v->x) / 64, static_cast<double>(-v->y) / 64};
}

}  // namespace

ExactShape::ExactShape(FT_Outline& outline) {
  using V = const FT_Vector*;
  static constexpr auto kAdd = [](void* self, auto... points) {
    static_cast<ExactShape*>(self)->AddCurve({ToPixels(points)...});
    return 0;
  };
  const FT_Outline_Funcs calls{[](V to, void* self) {
                                 static_cast<ExactShape*>(self)->pen_ = ToPixels(to);
                                 return 0;
                               },
                               [](V to, void* self) { return kAdd(self, to); },
                               [](V a, V to, void* self) { return kAdd(self, a, to); },
                               [](V a, V b, V to, void* self) { return kAdd(self, a, b, to); },
                               0,
                               0};
  FT_Outline_Decompose(&outline, &calls, this);
  for (const Segment& s : segments_) {
    const double length = std::hypot(s.dx, s.dy);
    const int pieces = static_cast<int>(std::ceil(length * 6));
    for (int i = 0; i < pieces; ++i) {
      const Segment piece{s.x + s.dx * i / pieces, s.y + s.dy * i / pieces, s.dx / pieces, s.dy / pieces};
      const double x = piece.x + piece.dx / 2, y = piece.y + piece.dy / 2;
      const double aside_x = s.dy / length / 30, aside_y = -s.dx / length / 30;
      if (IsInside(x + aside_x, y + aside_y) != IsInside(x - aside_x, y - aside_y)) edge_.push_back(piece);
    }
  }
}

void ExactShape::AddCurve(std::vector<std::complex<double>> controls) {
  const int steps = controls.size() == 1 ? 1 : 8;
  controls.insert(controls.begin(), pen_);
  for (int step = 1; step <= steps; ++step) {
    std::vector<std::complex<double>> p = controls;
    for (; p.size() > 1; p.pop_back()) {
      for (std::size_t i = 0; i + 1 < p.size(); ++i) p[i] += (p[i + 1] - p[i]) * (1.0 * step / steps);
    }
    segments_.push_back({pen_.real(), pen_.imag(), (p[0] - pen_).real(), (p[0] - pen_).imag()});
    pen_ = p[0];
  }
}

bool ExactShape::IsInside(double x, double y) const {
  y += 1e-5;  // Off the level of any corner.
  int winding = 0;
  for (const Segment& s : segments_) {
    if ((s.y < y) != (s.y + s.dy < y) && s.x + s.dx * (y - s.y) / s.dy > x) winding += s.dy > 0 ? 1 : -1;
  }
  return winding != 0;
}

double ExactShape::Distance(int x, int y) const {
  double least = 1e9;
  for (const Segment& s : edge_) {
    const double u = x + 0.5 - s.x, v = y + 0.5 - s.y;
    const double along = std::clamp((u * s.dx + v * s.dy) / (s.dx * s.dx + s.dy * s.dy), 0.0, 1.0);
    least = std::min(least, (u - along * s.dx) * (u - along * s.dx) + (v - along * s.dy) * (v - along * s.dy));
  }
  return IsInside(x + 0.5, y + 0.5) ? std::sqrt(least) : -std::sqrt(least);
}

}  // namespace fontbake::test
