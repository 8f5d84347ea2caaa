// Glyphs in equal cells, indexed by byte.
#pragma once

#include <array>
#include <cstdint>

#include <fontbake/font.hpp>

namespace fontbake {

inline constexpr int kGridSide = 16;  // In cells.
inline constexpr int kCellCount = 256;

// Pen advances by byte.
using Widths = std::array<int, kCellCount>;

// Which cell holds which byte.
struct CellLayout {
  Size cell;
  int columns = kGridSide;
  int first_byte = 0;

  Rect CellOf(int byte) const;
};

// The bounds of each byte's ink in the page.
using CellInks = std::array<Rect, kCellCount>;

// Tab, LF and CR move the pen, whatever their cells hold.
constexpr bool IsLayoutByte(int byte) { return byte == '\t' || byte == '\n' || byte == '\r'; }

// The room after a glyph whose advance no file records.
constexpr int GapAfterInk(int height) { return height < 32 ? 1 : height / 16; }

// The bottom of H; without one, the bottom that most glyphs share.
int FindBaseline(const FontParts& parts);

// Empty for the layout bytes, and for those whose cell is not wholly in the page.
CellInks FindCellInks(const ImageView& page, const CellLayout& layout);

// The alignment that puts the inks nearer to the middle of their advances; Center where neither does.
CellAlign GuessAlignment(const CellLayout& layout, const CellInks& inks, const Widths& widths);

// Sets the glyphs, the line height and the baseline. `parts.info` must have its grid and code page.
void SliceCells(const CellLayout& layout, const CellInks& inks, const Widths& widths, FontParts& parts);

// If the bottom of the glyph above the space runs on into the space's cell, every glyph sits that much too low:
// moves the page up and returns true. No grid of ours is like that, since the cell above is a control byte's.
bool RaiseSunkenGlyphs(Image& page, const CellLayout& layout);

// In a left-aligned grid that is known to spill, gives a negative bearing that lies in the cell before to its glyph.
void ReclaimOverhangs(const Image& page, const CellLayout& layout, const Widths& widths, CellInks& inks);

}  // namespace fontbake
