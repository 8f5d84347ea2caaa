// The way from the pixels that text is laid out in to those of the screen.
#pragma once

#include <fontbake/geometry.hpp>
#include <fontbake/transform.hpp>

namespace fontbake::quads {

// Whether a transform is finite and leaves a glyph some area.
bool CanDraw(const Transform& transform);

struct View {
  // A rectangle round all ink, before the transform, that may show in the clip rectangle.
  Rect Visible() const;

  Transform transform;
  Rect clip;  // On the screen.
};

}  // namespace fontbake::quads
