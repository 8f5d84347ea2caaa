// Plain text in one line, layer and colour, for a target that brings its own visitor to layout's walk.
#pragma once

#include "typesetter.hpp"

namespace fontbake {

// The pens at which any glyph is inside the clip rectangle, for a test with one comparison.
struct SafePens {
  bool Has(int x) const { return static_cast<unsigned>(x - first) < count; }

  int first;
  unsigned count;
};

// Its scale is 1, and the clip rectangle cuts none of its ink at the top or the bottom. Its pen counts 64ths for a
// distance field, and whole pixels otherwise. A target walks as far as it can do simply. What it leaves comes in
// batches, so it needs no case for a rare glyph.
struct TextRun {
  // The origin is nearer to 0 than this, so that a target can multiply its x without an overflow.
  static constexpr int kFarthest = 1 << 20;

  template <class Visitor>
  FONTBAKE_INLINE void Walk(Visitor& visitor) {
    next = typesetter.WalkProportional(pen, next, end, visitor);
  }

  bool Holds(int from, int to) const { return from >= left && to <= right; }
  // For inks that lie between these columns from their pens.
  SafePens PensFor(int from, int to) const {
    return {left - from, static_cast<unsigned>(std::max(0, right - left - (to - from) + 1))};
  }

  const Typesetter& typesetter;
  Pen& pen;
  const char *next, *end;
  Point origin;
  int left, right;     // The clip rectangle's sides, from the origin.
  InkIndex first_ink;  // Of the layer.
  Color color;
  bool is_shadow;
  float outline_width;  // As in a GlyphBatch.
};

}  // namespace fontbake
