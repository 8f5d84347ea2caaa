#include "view.hpp"

#include <algorithm>

#include <fontbake/limits.hpp>
#include <fontbake/target.hpp>

namespace fontbake::quads {
namespace {

double Determinant(const Transform& t) { return double{t.xx} * t.yy - double{t.xy} * t.yx; }

}  // namespace

bool CanDraw(const Transform& transform) {
  const double determinant = Determinant(transform);
  return determinant != 0 && std::isfinite(determinant + transform.dx + transform.dy);
}

Rect View::Visible() const {
  if (transform.is_identity()) return clip;
  if (clip.empty() || !CanDraw(transform)) return {};
  const double determinant = Determinant(transform);
  double left = HUGE_VAL, top = HUGE_VAL, right = -HUGE_VAL, bottom = -HUGE_VAL;
  for (const double screen_x : {clip.x, clip.right()}) {
    for (const double screen_y : {clip.y, clip.bottom()}) {
      const double across = screen_x - transform.dx, down = screen_y - transform.dy;
      const double x = (transform.yy * across - transform.xy * down) / determinant;
      const double y = (transform.xx * down - transform.yx * across) / determinant;
      left = std::min(left, x);
      top = std::min(top, y);
      right = std::max(right, x);
      bottom = std::max(bottom, y);
    }
  }
  // A quad reaches half a texel past its ink, and a style can make a texel this many pixels wide.
  constexpr double kMargin = kMaxScale;
  const auto whole = [](double value) {
    return static_cast<int>(std::clamp<double>(value, kEverywhere.x, kEverywhere.right()));
  };
  const Point first{whole(left - kMargin), whole(top - kMargin)};
  return {first.x, first.y, whole(right + kMargin) - first.x, whole(bottom + kMargin) - first.y};
}

}  // namespace fontbake::quads
