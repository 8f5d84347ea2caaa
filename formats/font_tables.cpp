#include "font_tables.hpp"

#include <algorithm>

namespace fontbake {

FontTables::FontTables(const FontParts& parts) : steps(parts.glyphs.size()) {
  int widest = 0;
  for (GlyphIndex index = 0; index < steps.size(); ++index) {
    const Glyph& glyph = parts.glyphs[index];
    steps[index] = {index, glyph.advance, 0, 0, {!glyph.fill.rect.empty(), !glyph.outline.rect.empty()}};
    has_outline = has_outline || !glyph.outline.rect.empty();
    widest = std::max(widest, glyph.advance);
    least_step = std::min(least_step, glyph.advance);
    const bool is_ascii = glyph.code_point > ' ' && glyph.code_point <= '~';
    if (is_ascii) pitch = std::max(pitch, glyph.advance);
    for (const Ink* ink : {&glyph.fill, &glyph.outline}) {
      left_reach = std::max(left_reach, -ink->offset.x);
      right_reach = std::max(right_reach, ink->offset.x + ink->rect.width);
      ink_top = std::min(ink_top, ink->offset.y);
      ink_bottom = std::max(ink_bottom, ink->offset.y + ink->rect.height);
    }
  }
  if (pitch == 0) pitch = std::max(widest, 1);
  left_reach += widest;  // More than kerning or centring in a fixed pitch can take back, if least_step is 0.
  IndexCodePoints(parts.glyphs);
  IndexKerning(parts.kerning);
  for (const char32_t candidate : {U' ', U'?', kFallbackCodePoint}) {
    if (const GlyphStep* step = Find(candidate)) fallback = step->glyph;
  }
  for (char32_t c = 0; c < 128; ++c) {
    const GlyphStep* step = Find(c);
    ascii[c] = step != nullptr ? *step : steps[fallback];
  }
}

void FontTables::IndexCodePoints(const std::vector<Glyph>& glyphs) {
  block_of = std::vector<std::uint16_t>((glyphs.back().code_point >> 8) + 1);
  std::uint16_t block_count = 1;
  for (const Glyph& glyph : glyphs) {
    std::uint16_t& block = block_of[glyph.code_point >> 8];
    if (block == 0) block = block_count++;
  }
  blocks = std::vector<GlyphIndex>(block_count * 256U, kNoGlyph);
  for (GlyphIndex index = 0; index < glyphs.size(); ++index) {
    const char32_t code_point = glyphs[index].code_point;
    blocks[block_of[code_point >> 8] * 256U + (code_point & 255)] = index;
  }
}

void FontTables::IndexKerning(const std::vector<KerningPair>& pairs) {
  const auto step_of = [this](char32_t code_point) -> GlyphStep& { return steps[Find(code_point)->glyph]; };
  for (const KerningPair& pair : pairs) {
    step_of(pair.left).kerning_row = 1;
    step_of(pair.right).kerning_column = 1;
    least_step = std::min<int>(least_step, step_of(pair.left).advance + pair.amount);
  }
  // Low code points come first, so the last row and column, which the rest share, are the rare ones.
  std::uint16_t last_row = 0, last_column = 0;
  const auto take = [](std::uint16_t& last) { return last < kKerningClasses ? ++last : last; };
  for (GlyphStep& step : steps) {
    if (step.kerning_column != 0) step.kerning_column = take(last_column);
  }
  const std::uint32_t columns = last_column + 1U;
  for (GlyphStep& step : steps) {
    if (step.kerning_row != 0) step.kerning_row = take(last_row) * columns;
  }
  kerning = std::vector<std::int16_t>((last_row + 1U) * columns);
  for (const KerningPair& pair : pairs) {
    const std::uint32_t row = step_of(pair.left).kerning_row, column = step_of(pair.right).kerning_column;
    const bool shared = row == kKerningClasses * columns || column == kKerningClasses;
    kerning[row + column] = shared ? kSearchKerning : static_cast<std::int16_t>(pair.amount);
  }
}

}  // namespace fontbake
