#include "arrange/shaped_glyphs.hpp"

#include <algorithm>

#include "sources/outline/raster_options.hpp"

namespace fontbake::tool {
namespace {

// The tatweel and the presentation forms join without a shaper.
bool IsJoinedArabic(char32_t c) { return c == 0x640 || (c >= 0xFB50 && c <= 0xFDFF) || (c >= 0xFE70 && c <= 0xFEFC); }

}  // namespace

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
  const std::vector<bool> shaped = ShapedGlyphsOf(set);
  for (GlyphId id = 0; id < shaped.size(); ++id) set.glyphs[id].placed_by_shaper = set.glyphs[id].joins = shaped[id];
  for (const auto& [c, id] : set.characters) set.glyphs[id].joins |= IsJoinedArabic(c);
  // A blank glyph shows how much the effects add to an advance.
  constexpr int kSomeAdvance = 1024;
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
}

void RemoveShaping(GlyphSet& set) {
  std::vector<bool> goes = ShapedGlyphsOf(set);
  set.shaping.clear();
  set.shaped_characters.clear();
  set.RemoveGlyphs(std::move(goes));
}

}  // namespace fontbake::tool
