// Arranging loose glyphs in the classic grid of 16 x 16 equal cells.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "arrange/glyph_set.hpp"
#include "base/failure.hpp"

namespace fontbake::tool {

inline constexpr int kCellsAcross = 16;

constexpr Rect CellOfByte(Size cell, int byte) {
  return {byte % kCellsAcross * cell.width, byte / kCellsAcross * cell.height, cell.width, cell.height};
}

struct GridOptions {
  std::optional<Size> cell;  // If not given, the smallest that holds every glyph and the line height.
  CellAlign align = CellAlign::Center;
  CodePage code_page;
  int padding = 0;  // A blank border inside each cell.
  bool power_of_two = false;
  // From the cell's top, as nearly as the ink allows. If not given, spare rows are split above and below.
  std::optional<int> baseline = {};
  std::string_view why_cell_is_fixed = {};  // If a preset has chosen the cell. Errors then advise no other.
  int scale = 1;                            // The page has this many times the pixels that the other lengths speak of.
};

// Throws UsageError for options that no glyphs could satisfy.
void CheckGridOptions(const GridOptions& options);

// "cells of 900x900 are past the limit...", if they are.
std::optional<std::string> ExplainOversize(Size cell);

// The cell for options that give none: the smallest of at least `least` that holds all ink, each advance and the line.
Size ChooseCell(const GlyphSet& glyphs, const GridOptions& options, Size least = {1, 1});

// How an error about too small a cell ends: "; give --cell 16x17 or --size 13". Where the cell is fixed, it says why
// and gives only the other remedy.
std::string AdviseOnCell(const GridOptions& options, const std::string& cell_remedy,
                         const std::string& other_remedy = "");

// "cells of 8x8 are too small for Š À _; give --cell 16x16", if the options give a cell and it is too small.
std::optional<std::string> ExplainMisfit(const GlyphSet& glyphs, const GridOptions& options,
                                         const std::string& other_remedy = "");

// Throws rather than cut or spill ink. `glyphs` decide the layout, which the options' scale then multiplies. The page
// shows `enlarged`, which are the same glyphs at that scale; without those, it repeats the pixels.
Font ArrangeGrid(const GlyphSet& glyphs, const GridOptions& options, Report& report,
                 const GlyphSet* enlarged = nullptr);

}  // namespace fontbake::tool
