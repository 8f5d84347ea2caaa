#include "arrange/cell_fit.hpp"

#include <algorithm>
#include <optional>

#include "base/arithmetic.hpp"
#include "base/sorted.hpp"

namespace fontbake::tool {
namespace {

// Returns how far the ink reaches to the left of the pen.
int Overhang(const CellGlyph& glyph) { return std::max(0, -glyph.ink.x); }

}  // namespace

std::vector<CellGlyph> CellGlyphsOf(const GlyphSet& set) {
  std::vector<CellGlyph> glyphs;
  glyphs.reserve(set.characters.size());
  for (const auto& [code_point, id] : set.characters) glyphs.emplace_back(code_point, set.glyphs[id]);
  return glyphs;
}

void InkRows::Add(const CellGlyph& glyph) {
  if (!LimitsFit(glyph)) return;
  const Rect ink = glyph.ink;
  *this = count() == 0 ? InkRows{ink.y, ink.bottom()} : InkRows{std::min(top, ink.y), std::max(bottom, ink.bottom())};
}

InkRows InkRowsOf(std::span<const CellGlyph> glyphs) {
  InkRows rows;
  for (const CellGlyph& glyph : glyphs) rows.Add(glyph);
  return rows;
}

std::vector<char32_t> TooTall(std::span<const CellGlyph> glyphs, int height, int padding) {
  const InkRows rows = InkRowsOf(glyphs);
  const int excess_each_way = FloorDivide(rows.count() + 2 * padding - height + 1, 2);
  std::vector<char32_t> found;
  for (const CellGlyph& glyph : glyphs) {
    const Rect ink = glyph.ink;
    const bool cut = ink.y < rows.top + excess_each_way || ink.bottom() > rows.bottom - excess_each_way;
    if (cut && LimitsFit(glyph)) found.push_back(glyph.code_point);
  }
  return found;
}

int NarrowestCell(const CellGlyph& glyph, const GridOptions& options) {
  if (!LimitsFit(glyph)) return 0;
  const Rect ink = glyph.ink;
  if (options.align == CellAlign::Left) return Overhang(glyph) + ink.right() + 2 * options.padding;
  // Columns beyond the advance are split between the sides, and an odd one goes to the right.
  return glyph.advance + std::max(-2 * ink.x, 2 * (ink.right() - glyph.advance) - 1) + 2 * options.padding;
}

void MakeFixedPitch(GlyphSet& set, Pitches pitches) {
  const bool has_ascii =
      std::ranges::any_of(set.characters, [](const Character& c) { return c.code_point > ' ' && c.code_point <= '~'; });
  std::int32_t widest = 0;  // The pitch is in 64ths, because in a distance field it may have a fraction.
  for (const auto& [code_point, id] : set.characters) {
    if (!has_ascii || code_point <= '~') widest = std::max(widest, set.glyphs[id].advance.in_64ths());
  }
  const int pitch = Length::From64ths(widest).pixels();
  for (LooseGlyph& glyph : set.glyphs) {
    const int own = glyph.advance.pixels();
    const int advance = pitches == Pitches::AsNeeded && pitch > 0 ? FixedPitchAdvance(own, pitch) : pitch;
    glyph.MoveRight(FloorDivide(advance - own, 2));
    glyph.advance = Length::From64ths(pitch > 0 ? advance / pitch * widest : 0);
  }
}

CellFit::CellFit(const GlyphSet& set, const GridOptions& options)
    : glyphs_(CellGlyphsOf(set)), options_(options), rows_(InkRowsOf(glyphs_)) {
  std::optional<int> advance;
  int overhang = 0;
  for (const CellGlyph& glyph : glyphs_) {
    if (glyph.code_point == kSoftHyphen) continue;
    one_advance_ = one_advance_ && glyph.advance == advance.value_or(glyph.advance);
    advance = glyph.advance;
    overhang = std::max(overhang, Overhang(glyph));
  }
  if (options.align == CellAlign::Left && one_advance_) common_shift_ = overhang;
  smallest_.height = rows_.count() + 2 * options.padding;
  for (const CellGlyph& glyph : glyphs_) smallest_.width = std::max(smallest_.width, WidthFor(glyph));
}

int CellFit::WidthFor(const CellGlyph& glyph) const {
  const int further = common_shift_ > 0 && LimitsFit(glyph) ? common_shift_ - Overhang(glyph) : 0;
  return NarrowestCell(glyph, options_) + further;
}

std::vector<char32_t> CellFit::Misfits(Size cell) const {
  std::vector<char32_t> misfits = TooTall(glyphs_, cell.height, options_.padding);
  for (const CellGlyph& glyph : glyphs_) {
    if (WidthFor(glyph) > cell.width) misfits.push_back(glyph.code_point);
  }
  SortUnique(misfits);
  return misfits;
}

int CellFit::Baseline(Size cell) const {
  if (!options_.baseline) return FloorDivide(cell.height - rows_.count(), 2) - rows_.top;
  const int highest = options_.padding - rows_.top, lowest = cell.height - options_.padding - rows_.bottom;
  return std::min(std::max(*options_.baseline, highest), lowest);
}

CellFit::Placement CellFit::Place(const CellGlyph& glyph, Size cell) const {
  const int padding = options_.padding;
  Rect ink = glyph.ink;
  int advance = glyph.advance, pen = 0;
  if (options_.align == CellAlign::Center) {
    pen = FloorDivide(cell.width - advance, 2);
    ink.x += pen;
  } else {
    const int own_shift = one_advance_ ? 0 : Overhang(glyph);
    advance += own_shift;
    ink.x += padding + common_shift_ + own_shift;
  }
  ink.y += Baseline(cell);
  const Rect room{padding, padding, cell.width - 2 * padding, cell.height - 2 * padding};
  return {advance, {ink.x, ink.y}, pen, ink.empty() || Intersect(ink, room) == ink};
}

}  // namespace fontbake::tool
