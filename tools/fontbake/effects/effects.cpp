#include "effects/effects.hpp"

namespace fontbake::tool {

bool EffectOptions::any() const {
  return outline > 0 || bold || italic || hollow || shadow || glow || color || !gradient.empty() || gamma != 1;
}

void ApplyEffects(const EffectOptions&, Channels, const LineMetrics&, Shaped, LooseGlyph& glyph) { glyph.stroke = {}; }

void RecordEffects(const EffectOptions& options, Channels, GlyphSet& glyphs) {
  glyphs.info.bold |= options.bold;
  glyphs.info.italic |= options.italic;
}

}  // namespace fontbake::tool
