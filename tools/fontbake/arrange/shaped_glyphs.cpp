#include "arrange/shaped_glyphs.hpp"

#include <algorithm>

#include "sources/outline/raster_options.hpp"

namespace fontbake::tool {

std::vector<bool> ShapedGlyphsOf(const GlyphSet& set) {
  std::vector<bool> shaped(set.glyphs.size());
  for (const ShapingTables& tables : set.shaping) {
    for (const GlyphId id : tables.glyphs) {
      if (id != kNoGlyph) shaped[id] = true;
    }
  }
  return shaped;
}

void ApplyEffectsWithShaping(const EffectOptions& options, Channels channels, const Workers& workers, GlyphSet& set) {
  // The effects move a glyph with no advance back over the letter before it. A shaper places marks from their letter's
  // own pen, so its marks have an advance for as long as the effects take.
  constexpr int kSomeAdvance = 1024;
  const std::vector<bool> shaped = ShapedGlyphsOf(set);
  std::vector<GlyphId> marks;
  for (GlyphId id = 0; id < shaped.size(); ++id) {
    if (shaped[id] && set.glyphs[id].advance == 0) marks.push_back(id);
  }
  for (const GlyphId id : marks) set.glyphs[id].advance = kSomeAdvance;
  const LineMetrics line{set.line_height, set.baseline};
  for (ShapingTables& tables : set.shaping) {
    const auto first = std::ranges::find_if(tables.glyphs, [](GlyphId id) { return id != kNoGlyph; });
    LooseGlyph blank{.advance = kSomeAdvance, .fill = {}};
    blank.keeps_shape = first != tables.glyphs.end() && set.glyphs[*first].keeps_shape;
    ApplyEffects(options, channels, line, blank);
    tables.added_advance += blank.advance.pixels() - kSomeAdvance;
    if (options.italic) tables.slant += kItalicSlant;
  }
  ApplyEffects(options, channels, workers, set);
  for (const GlyphId id : marks) set.glyphs[id].advance = 0;
}

void RemoveShaping(GlyphSet& set) {
  std::vector<bool> goes = ShapedGlyphsOf(set);
  set.shaping.clear();
  set.shaped_characters.clear();
  set.RemoveGlyphs(std::move(goes));
}

}  // namespace fontbake::tool
