// The palette entry of each layer, for text that is drawn in fixed entries.
#pragma once

#include <algorithm>
#include <optional>

#include <fontbake/target.hpp>

namespace fontbake {

struct LayerIndices {
  // A layer that has no entry is left out, because in the letters' entry it would make them a blob.
  std::optional<std::uint8_t> Of(const GlyphBatch& batch, const PlacedGlyph& glyph) const {
    const std::vector<Glyph>& glyphs = batch.font.glyphs();
    const bool is_outline = glyph.ink >= glyphs.size();
    // The outline of a glyph that has no fill is the letter itself.
    if (is_outline && !outline && !glyphs[glyph.ink % glyphs.size()].fill.rect.empty()) return std::nullopt;
    if (batch.is_shadow) return shadow;
    return is_outline ? outline.value_or(letters) : letters;
  }

  // Calls `draw(part, index)`, which returns a DrawResult, for each run of glyphs that have the same entry.
  template <class Draw>
  DrawResult ForEachRun(const GlyphBatch& batch, Draw draw) const {
    GlyphBatch part = batch;
    for (; part.glyphs != batch.end(); part.glyphs += part.count) {
      const std::optional<std::uint8_t> index = Of(batch, *part.glyphs);
      const auto is_alike = [&](const PlacedGlyph& glyph) { return Of(batch, glyph) == index; };
      const PlacedGlyph* const end =
          batch.font.has_outline() ? std::find_if_not(part.glyphs, batch.end(), is_alike) : batch.end();
      part.count = static_cast<std::size_t>(end - part.glyphs);
      if (!index) continue;
      if (const DrawResult drawn = draw(part, *index); !drawn) return drawn;
    }
    return {};
  }

  std::uint8_t letters = 0;
  std::optional<std::uint8_t> outline, shadow;
};

}  // namespace fontbake
