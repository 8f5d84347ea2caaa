// A Transform moves, scales and turns text, also by fractions of a pixel. Only QuadTarget can draw transformed text.
#pragma once

#include <cmath>

namespace fontbake {

struct Vector {
  float x = 0, y = 0;
};

// A Transform maps x, y to (xx * x + xy * y + dx, yx * x + yy * y + dy). Then, Move, Scale and Turn each return a copy
// with one more step at the end. So Transform().Scale(1.5F).Turn(0.2F).Move(100, 50) scales first and moves last.
struct Transform {
  float xx = 1, xy = 0, dx = 0;
  float yx = 0, yy = 1, dy = 0;

  constexpr Transform Then(const Transform& next) const {
    return {next.xx * xx + next.xy * yx, next.xx * xy + next.xy * yy, next.xx * dx + next.xy * dy + next.dx,
            next.yx * xx + next.yy * yx, next.yx * xy + next.yy * yy, next.yx * dx + next.yy * dy + next.dy};
  }
  constexpr Transform Move(float x, float y) const { return {xx, xy, dx + x, yx, yy, dy + y}; }
  constexpr Transform Scale(float x, float y) const { return {xx * x, xy * x, dx * x, yx * y, yy * y, dy * y}; }
  constexpr Transform Scale(float factor) const { return Scale(factor, factor); }
  // Turns clockwise on the screen, round the point 0, 0.
  Transform Turn(float radians) const {
    const float cosine = std::cos(radians), sine = std::sin(radians);
    return Then({cosine, -sine, 0, sine, cosine, 0});
  }

  constexpr Vector Apply(Vector point) const {
    return {xx * point.x + xy * point.y + dx, yx * point.x + yy * point.y + dy};
  }
  constexpr bool is_identity() const { return xx == 1 && xy == 0 && dx == 0 && yx == 0 && yy == 1 && dy == 0; }
};

}  // namespace fontbake
