// These types say where glyphs go in a grid's cells, and whether they fit whole.
#pragma once

#include <span>
#include <vector>

#include "arrange/glyph_set.hpp"
#include "arrange/grid.hpp"

namespace fontbake::tool {

inline constexpr char32_t kSoftHyphen = 0xAD;

// A CellGlyph measures the glyph of one character. A grid has a cell for each character, even where two share a glyph.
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

// InkRows spans the rows in which some glyphs have ink. The rows are counted from the baseline.
struct InkRows {
  int top = 0, bottom = 0;

  int count() const { return bottom - top; }
  void Add(const CellGlyph& glyph);
};

InkRows InkRowsOf(std::span<const CellGlyph> glyphs);

// Returns the glyphs that reach furthest up and down, if together they need more than `height` rows with their padding.
std::vector<char32_t> TooTall(std::span<const CellGlyph> glyphs, int height, int padding);

// Returns the narrowest cell that holds the glyph alone. Among other glyphs it may need more, but never less.
int NarrowestCell(const CellGlyph& glyph, const GridOptions& options);

enum class Pitches : std::uint8_t {
  OneEach,   // Every glyph takes exactly one pitch, as a grid needs.
  AsNeeded,  // FixedPitchAdvance decides how many pitches a glyph takes.
};

// Gives all glyphs the widest ASCII advance, and centres each in it. If the space is the only ASCII character, the
// widest advance of all is used.
void MakeFixedPitch(GlyphSet& set, Pitches pitches = Pitches::OneEach);

// CellFit lays out a whole set of glyphs for any cell, so it ignores the cell in the options.
class CellFit {
 public:
  struct Placement {
    int advance;
    Point ink;   // The ink's top left corner is here in the cell.
    int pen;     // The pen is at this column of the cell.
    bool whole;  // All ink is in the cell, and clear of the padding.
  };

  CellFit(const GlyphSet& set, const GridOptions& options);

  Size smallest_cell() const { return smallest_; }
  bool Fits(Size cell) const { return smallest_.width <= cell.width && smallest_.height <= cell.height; }
  std::vector<char32_t> Misfits(Size cell) const;  // The result is sorted.

  int Baseline(Size cell) const;
  Placement Place(const CellGlyph& glyph, Size cell) const;

  // In a left-aligned font with one advance, all glyphs move this far right, so that no ink is left of the pen.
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
