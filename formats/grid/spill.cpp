#include "cells.hpp"

#include <algorithm>
#include <cstring>

namespace fontbake {
namespace {

// A glyph spills into the next cell by at most the cell's side divided by this.
constexpr int kSpillDivisor = 4;

bool IsBlank(const Image& page, Rect area) { return InkBounds(page, area).empty(); }

}  // namespace

bool RaiseSunkenGlyphs(Image& page, const CellLayout& layout) {
  const Rect space = layout.CellOf(' ');
  const Rect ink = InkBounds(page, space);
  if (ink.empty() || ink.y != space.y || ink.height > space.height / kSpillDivisor) return false;
  if (IsBlank(page, {ink.x, space.y - 1, ink.width, 1}) || !IsBlank(page, {0, 0, page.width, ink.height})) return false;
  const std::size_t dropped = ink.height * page.pitch(), kept = page.pixels.size() - dropped;
  std::memmove(page.pixels.data(), page.pixels.data() + dropped, kept);
  std::memset(page.pixels.data() + kept, 0, dropped);
  return true;
}

void ReclaimOverhangs(const Image& page, const CellLayout& layout, const Widths& widths, CellInks& inks) {
  for (int byte = 1; byte < kCellCount; ++byte) {
    const Rect cell = layout.CellOf(byte);
    if (cell.x == 0 || inks[byte].empty() || inks[byte - 1].empty()) continue;
    // Spill is the columns of ink at the end of the previous cell. They lie past that glyph's advance, with a gap
    // before them.
    const int most = std::min(cell.width / kSpillDivisor, cell.width - widths[byte - 1]);
    int columns = 0;
    while (columns <= most && !IsBlank(page, {cell.x - columns - 1, cell.y, 1, cell.height})) ++columns;
    if (columns == 0 || columns > most) continue;
    Rect& before = inks[byte - 1];
    before = InkBounds(page, {before.x, cell.y, cell.x - columns - before.x, cell.height});
    inks[byte] = InkBounds(page, {cell.x - columns, cell.y, cell.width + columns, cell.height});
  }
}

}  // namespace fontbake
