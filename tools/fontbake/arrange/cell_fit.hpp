// Where glyphs go in a grid's cells, and whether they fit whole.
#pragma once

#include <span>
#include <vector>

#include "arrange/glyph_set.hpp"
#include "arrange/grid.hpp"

namespace fontbake::tool {

inline constexpr char32_t kSoftHyphen = 0xAD;

// The measures of a character's glyph. A grid has a cell for each character, even where two share a glyph.
struct CellGlyph {
  CellGlyph(char32_t character, const LooseGlyph& glyph)
      : code_point(character), advance(glyph.advance.pixels()), ink(glyph.rect()) {}

  char32_t code_point;
  int advance;
  Rect ink;
};

std::vector<CellGlyph> CellGlyphsOf(const GlyphSet& set);

// Text never shows a soft hyphen, so its ink has no say in sizes.
inline bool LimitsFit(const CellGlyph& glyph) { return glyph.code_point != kSoftHyphen && !glyph.ink.empty(); }

// The rows that some glyphs ink, counted from their baseline.
struct InkRows {
  int top = 0, bottom = 0;

  int count() const { return bottom - top; }
  void Add(const CellGlyph& glyph);
};

InkRows InkRowsOf(std::span<const CellGlyph> glyphs);

// The glyphs that reach furthest up and down, if together they need more than `height` rows with their padding.
std::vector<char32_t> TooTall(std::span<const CellGlyph> glyphs, int height, int padding);

// The narrowest cell for a glyph on its own. In company it may need more, but never less.
int NarrowestCell(const CellGlyph& glyph, const GridOptions& options);

enum class Pitches : std::uint8_t {
  OneEach,   // As a grid needs.
  AsNeeded,  // By FixedPitchAdvance.
};

// Gives all glyphs the widest ASCII advance, with their own advance centred in it. Without any ASCII but the space,
// the widest of all.
void MakeFixedPitch(GlyphSet& set, Pitches pitches = Pitches::OneEach);

// The layout of a whole set of glyphs. The options' cell is not used.
class CellFit {
 public:
  struct Placement {
    int advance;
    Point ink;   // The top left of the ink in the cell.
    int pen;     // The pen's column in the cell.
    bool whole;  // Whether all ink is in the cell, clear of the padding.
  };

  CellFit(const GlyphSet& set, const GridOptions& options);

  Size smallest_cell() const { return smallest_; }
  bool Fits(Size cell) const { return smallest_.width <= cell.width && smallest_.height <= cell.height; }
  std::vector<char32_t> Misfits(Size cell) const;  // Sorted.

  int Baseline(Size cell) const;
  Placement Place(const CellGlyph& glyph, Size cell) const;

  // How far all glyphs of a left-aligned font with one advance are moved to the right.
  int common_shift() const { return common_shift_; }

 private:
  int WidthFor(const CellGlyph& glyph) const;

  std::vector<CellGlyph> glyphs_;
  GridOptions options_;
  InkRows rows_;
  bool one_advance_ = true;
  int common_shift_ = 0;
  Size smallest_;
};

}  // namespace fontbake::tool
