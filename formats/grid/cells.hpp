// A grid keeps its glyphs in equal cells, with one cell for each byte value.
#pragma once

#include <array>
#include <cstdint>

#include <fontbake/font.hpp>

namespace fontbake {

inline constexpr int kGridSide = 16;
inline constexpr int kCellCount = 256;

using Widths = std::array<int, kCellCount>;

struct CellLayout {
  Size cell;
  int columns = kGridSide;
  int first_byte = 0;

  Rect CellOf(int byte) const;
};

// The rectangles are in the page's coordinates, and not in the cell's.
using CellInks = std::array<Rect, kCellCount>;

// Tab, LF and CR move the pen, whatever their cells hold.
constexpr bool IsLayoutByte(int byte) { return byte == '\t' || byte == '\n' || byte == '\r'; }

// Returns the gap to leave after a glyph whose advance no file records.
constexpr int GapAfterInk(int height) { return height < 32 ? 1 : height / 16; }

// Returns the bottom of H. If the font has no H, returns the bottom that most glyphs share.
int FindBaseline(const FontParts& parts);

// Finds the ink of each cell. It is empty for tab, LF and CR, and for a cell that is not wholly in the page.
CellInks FindCellInks(const ImageView& page, const CellLayout& layout);

// Returns the alignment that puts the inks nearer to the middle of their advances. A tie gives Center.
CellAlign GuessAlignment(const CellLayout& layout, const CellInks& inks, const Widths& widths);

// Sets the glyphs, the line height and the baseline. `parts.info` must have its grid and code page.
void SliceCells(const CellLayout& layout, const CellInks& inks, const Widths& widths, FontParts& parts);

// Repairs a grid whose glyphs all sit too low, and returns whether it did. The sign is that the glyph above the space
// runs on into the space's cell. The repair moves the page up by that much. Our own grids never show this sign, because
// the cell above the space is a control byte's.
bool RaiseSunkenGlyphs(Image& page, const CellLayout& layout);

// In some left-aligned grids, the part of a glyph with a negative bearing spills into the cell before it. This gives
// each such part back to its glyph.
void ReclaimOverhangs(const Image& page, const CellLayout& layout, const Widths& widths, CellInks& inks);

}  // namespace fontbake
