// A View maps the pixels that text is laid out in to the pixels of the screen.
#pragma once

#include <fontbake/geometry.hpp>
#include <fontbake/transform.hpp>

namespace fontbake::quads {

// Returns whether a transform is finite, and leaves a glyph some area.
bool CanDraw(const Transform& transform);

struct View {
  // Returns a rectangle round everything that the transform can bring into the clip rectangle.
  Rect Visible() const;

  Transform transform;
  Rect clip;  // The clip rectangle is in the screen's pixels.
};

}  // namespace fontbake::quads
