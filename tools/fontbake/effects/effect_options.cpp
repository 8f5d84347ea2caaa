#include "effects/effect_options.hpp"

namespace fontbake::tool {

bool EffectOptions::any() const { return has_under_layer() || colors_fill() || bold || italic || gamma != 1; }

EffectOptions ScaleEffects(EffectOptions options, int factor) {
  const auto scale_shadow = [factor](Shadow& shadow) {
    shadow.offset = {shadow.offset.x * factor, shadow.offset.y * factor};
    shadow.blur *= factor;
  };
  for (OutlineRing& ring : options.outlines) ring.width *= factor;
  for (Shadow& shadow : options.inner_shadows) scale_shadow(shadow);
  if (options.shadow) scale_shadow(*options.shadow);
  if (options.glow) options.glow->radius *= factor;
  if (options.line_height) *options.line_height *= factor;
  options.letter_spacing *= factor;
  options.scale *= factor;
  return options;
}

}  // namespace fontbake::tool
