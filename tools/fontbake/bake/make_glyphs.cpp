#include "bake/make_glyphs.hpp"

#include <algorithm>

#include "arrange/shaped_glyphs.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

// A shaper places its glyphs by the source font's advances, so a fixed pitch must leave those glyphs alone.
void FixPitchOfPlainGlyphs(GlyphSet& set, Pitches pitches) {
  const std::vector<bool> is_shaped = ShapedGlyphsOf(set);
  std::vector<std::pair<GlyphId, LooseGlyph>> shaped;
  for (GlyphId id = 0; id < is_shaped.size(); ++id) {
    if (is_shaped[id]) shaped.emplace_back(id, set.glyphs[id]);
  }
  MakeFixedPitch(set, pitches);
  for (auto& [id, glyph] : shaped) set.glyphs[id] = std::move(glyph);
}

}  // namespace

LooseGlyph MakeGlyph(const BakeOptions& options, OutlineSource& source, const ChosenGlyph& chosen, int size) {
  LooseGlyph glyph = source.Render(source.chain(), chosen, size);
  ApplyEffects(options.effects, options.channels, source.LineAt(size), glyph);
  return glyph;
}

GlyphSet MakeGlyphs(const BakeOptions& options, OutlineSource& source, int size, Pitches pitches) {
  GlyphSet set = source.RenderAll(size);
  ApplyEffectsWithShaping(options.effects, options.channels, options.workers, set);
  if (std::ranges::none_of(CellGlyphsOf(set), LimitsFit)) source.FailForNoInk();
  if (options.fixed) FixPitchOfPlainGlyphs(set, pitches);
  return set;
}

void FailAtSize(const BakeOptions& options, int size, std::string_view cause) {
  throw Failure(Concat(options.font, ": at ", size, " px, ", cause));
}

}  // namespace fontbake::tool
