#include "cells.hpp"

#include <algorithm>
#include <cstdlib>

#include <fontbake/limits.hpp>
#include <fontbake/utf8.hpp>

namespace fontbake {
namespace {

// Some tools give every cell a width, even a blank control byte's. A width then does not show that a glyph is there.
bool WidthsMarkGlyphs(const CellInks& inks, const Widths& widths) {
  for (int byte = 0; byte < ' '; ++byte) {
    if (!IsLayoutByte(byte) && inks[byte].empty() && widths[byte] > 0) return false;
  }
  return true;
}

}  // namespace

int FindBaseline(const FontParts& parts) {
  const std::vector<Glyph>& glyphs = parts.glyphs;
  const auto bottom_of = [](const Glyph& glyph) {
    return std::clamp(glyph.fill.offset.y + glyph.fill.rect.height, 0, kMaxMetric);
  };
  for (const auto& [code_point, id] : parts.characters) {
    if (code_point == U'H' && !glyphs[id].fill.rect.empty()) return bottom_of(glyphs[id]);
  }
  std::vector<int> votes(kMaxMetric + 1);
  for (const Glyph& glyph : glyphs) votes[bottom_of(glyph)] += glyph.fill.rect.empty() ? 0 : 1;
  int baseline = parts.line_height, most_votes = 0;
  for (const Glyph& glyph : glyphs) {
    if (glyph.fill.rect.empty() || votes[bottom_of(glyph)] <= most_votes) continue;
    baseline = bottom_of(glyph);
    most_votes = votes[baseline];
  }
  return baseline;
}

Rect CellLayout::CellOf(int byte) const {
  const int index = byte - first_byte;
  return {index % columns * cell.width, index / columns * cell.height, cell.width, cell.height};
}

CellInks FindCellInks(const ImageView& page, const CellLayout& layout) {
  CellInks inks;
  for (int byte = layout.first_byte; byte < kCellCount; ++byte) {
    const Rect cell = layout.CellOf(byte);
    if (!IsLayoutByte(byte) && cell.right() <= page.width && cell.bottom() <= page.height) {
      inks[byte] = InkBounds(page, cell);
    }
  }
  return inks;
}

CellAlign GuessAlignment(const CellLayout& layout, const CellInks& inks, const Widths& widths) {
  int center_lead = 0;  // This counts half pixels.
  for (int byte = 0; byte < kCellCount; ++byte) {
    if (inks[byte].empty()) continue;
    const int from_left_pen = 2 * (inks[byte].x - layout.CellOf(byte).x) + inks[byte].width - widths[byte];
    const int from_center_pen = from_left_pen - 2 * PenInCell({layout.cell, CellAlign::Center}, widths[byte]);
    center_lead += std::abs(from_left_pen) - std::abs(from_center_pen);
  }
  return center_lead >= 0 ? CellAlign::Center : CellAlign::Left;
}

void SliceCells(const CellLayout& layout, const CellInks& inks, const Widths& widths, FontParts& parts) {
  const CodePage code_page = parts.info.code_page;
  const GridShape shape = parts.info.grid.value_or(GridShape{layout.cell});
  const bool widths_mark_glyphs = WidthsMarkGlyphs(inks, widths);
  parts.glyphs.reserve(kCellCount);
  for (int byte = 0; byte < kCellCount; ++byte) {
    const char32_t code_point = code_page.ToUnicode(byte);
    const bool may_be_blank =
        code_point == U' ' || IsSpaceVariant(code_point) || (widths_mark_glyphs && code_page.IsPrintable(byte));
    const Rect& ink = inks[byte];
    if (ink.empty() && !(may_be_blank && widths[byte] > 0)) continue;
    const Rect cell = layout.CellOf(byte);
    const Point offset{ink.x - cell.x - PenInCell(shape, widths[byte]), ink.y - cell.y};
    parts.Add(code_point, {widths[byte], {ink, offset}, {}});
  }
  parts.line_height = layout.cell.height;
  parts.baseline = FindBaseline(parts);
}

}  // namespace fontbake
