#include "../../c/transform.hpp"

using namespace fontbake;

FontbakeTransform fontbake_identity() { return c::ToC(Transform()); }

void fontbake_transform_move(FontbakeTransform* transform, float x, float y) {
  if (transform != nullptr) *transform = c::ToC(c::ToTransform(*transform).Move(x, y));
}

void fontbake_transform_scale(FontbakeTransform* transform, float x, float y) {
  if (transform != nullptr) *transform = c::ToC(c::ToTransform(*transform).Scale(x, y));
}

void fontbake_transform_turn(FontbakeTransform* transform, float radians) {
  if (transform != nullptr) *transform = c::ToC(c::ToTransform(*transform).Turn(radians));
}

void fontbake_transform_then(FontbakeTransform* transform, const FontbakeTransform* next) {
  if (transform != nullptr && next != nullptr)
    *transform = c::ToC(c::ToTransform(*transform).Then(c::ToTransform(*next)));
}

void fontbake_transform_apply(const FontbakeTransform* transform, float* x, float* y) {
  if (transform == nullptr || x == nullptr || y == nullptr) return;
  const Vector moved = c::ToTransform(*transform).Apply({*x, *y});
  *x = moved.x;
  *y = moved.y;
}
