#include "effects/reach.hpp"

#include <algorithm>
#include <cmath>

namespace fontbake::tool {

Rect Expand(const Rect& rect, const Margins& by) {
  return {rect.x - by.left, rect.y - by.top, rect.width + by.left + by.right, rect.height + by.top + by.bottom};
}

int RingReach(const EffectOptions& options, const OutlineRing& ring) {
  return options.scale * static_cast<int>(std::ceil(ring.width / options.scale));
}

int OutlineReach(const EffectOptions& options) {
  int reach = 0;
  for (const OutlineRing& ring : options.outlines) reach += RingReach(options, ring);
  return reach;
}

Margins SoftReach(const EffectOptions& options) {
  const int glow = options.glow ? options.glow->radius : 0;
  const Shadow shadow = options.shadow.value_or(Shadow{});
  return {std::max(glow, shadow.blur - shadow.offset.x), std::max(glow, shadow.blur - shadow.offset.y),
          std::max(glow, shadow.blur + shadow.offset.x), std::max(glow, shadow.blur + shadow.offset.y)};
}

}  // namespace fontbake::tool
