#pragma once

#include "effects/effect_options.hpp"

namespace fontbake::tool {

struct Margins {
  int left = 0, top = 0, right = 0, bottom = 0;

  static Margins All(int pixels) { return {pixels, pixels, pixels, pixels}; }
};

Rect Expand(const Rect& rect, const Margins& by);

// Returns the width of one outline, rounded up.
int RingReach(const EffectOptions& options, const OutlineRing& ring);

// Returns the width of all outlines together.
int OutlineReach(const EffectOptions& options);

// Returns how far the glow and the shadow reach past the last outline.
Margins SoftReach(const EffectOptions& options);

}  // namespace fontbake::tool
