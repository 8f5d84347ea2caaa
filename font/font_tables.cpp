#include "font_tables.hpp"

#include <algorithm>

namespace fontbake {

FontTables::FontTables(const FontParts& parts) : steps(parts.glyphs.size()) {
  const bool is_field = parts.info.distance_range != 0;
  unit.bits = is_field ? 6 : 0;
  int widest = 0;
  for (GlyphId index = 0; index < steps.size(); ++index) {
    const Glyph& glyph = parts.glyphs[index];
    const int advance = glyph.advance.pixels();
    const bool has_fill = !glyph.fill.rect.empty(), has_own_outline = !is_field && !glyph.outline.rect.empty();
    const bool takes_outline = has_own_outline || (has_fill && IsField(parts.pages[glyph.fill.page].holds));
    steps[index] = {index, unit.From64ths(glyph.advance.in_64ths()), 0, 0, {has_fill, takes_outline}};
    has_outline = has_outline || has_own_outline;
    widest = std::max(widest, advance);
    least_step = std::min(least_step, advance);
    for (const Ink* ink : {&glyph.fill, &glyph.outline, &glyph.hollow}) {
      left_reach = std::max(left_reach, -ink->offset.x);
      right_reach = std::max(right_reach, ink->offset.x + ink->rect.width);
      ink_top = std::min(ink_top, ink->offset.y);
      ink_bottom = std::max(ink_bottom, ink->offset.y + ink->rect.height);
    }
  }
  for (const auto& [code_point, glyph] : parts.characters) {
    if (code_point > ' ' && code_point <= '~') pitch = std::max(pitch, unit.ToPixels(steps[glyph].advance));
  }
  if (pitch == 0) pitch = std::max(widest, 1);
  drawn_top = ink_top - (is_field ? 1 : 0);
  drawn_bottom = ink_bottom + (is_field ? 1 : 0);
  left_reach += widest;  // If least_step is 0, this is more than kerning or fixed-pitch centring can move a glyph back.
  IndexCodePoints(parts.characters);
  IndexKerning(parts.kerning);
  has_kerning = !parts.kerning.empty();
  fallback = parts.fallback != kNoGlyph ? parts.fallback : Find(Find(U'?') != nullptr ? U'?' : U' ')->glyph;
  for (char32_t c = 0; c < 128; ++c) {
    const GlyphStep* step = Find(c);
    ascii[c] = step != nullptr ? *step : steps[fallback];
  }
}

void FontTables::IndexCodePoints(const std::vector<Character>& characters) {
  block_of = std::vector<std::uint16_t>((characters.back().code_point >> 8) + 1);
  std::uint16_t block_count = 1;
  for (const Character& character : characters) {
    std::uint16_t& block = block_of[character.code_point >> 8];
    if (block == 0) block = block_count++;
  }
  blocks = std::vector<GlyphId>(block_count * 256U, kNoGlyph);
  for (const auto& [code_point, glyph] : characters)
    blocks[block_of[code_point >> 8] * 256U + (code_point & 255)] = glyph;
}

void FontTables::IndexKerning(const std::vector<KerningPair>& pairs) {
  for (const KerningPair& pair : pairs) {
    steps[pair.left].kerning_row = 1;
    steps[pair.right].kerning_column = 1;
    const int step = steps[pair.left].advance + unit.From64ths(pair.amount.in_64ths());
    least_step = std::min(least_step, step >> unit.bits);
  }
  // Fonts list their common glyphs first, so the last row and column, which the rest share, are the rare ones.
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
    const std::uint32_t row = steps[pair.left].kerning_row, column = steps[pair.right].kerning_column;
    const bool shared = row == kKerningClasses * columns || column == kKerningClasses;
    const int amount = unit.From64ths(pair.amount.in_64ths());
    const bool fits = amount > INT16_MIN && amount <= INT16_MAX;
    kerning[row + column] = shared || !fits ? kSearchKerning : static_cast<std::int16_t>(amount);
  }
}

}  // namespace fontbake
