// The classic grid has 16 x 16 equal cells, one for each byte of a code page.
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
  std::optional<Size> cell;  // The default is the smallest cell that holds every glyph and the line height.
  CellAlign align = CellAlign::Center;
  CodePage code_page;
  int padding = 0;  // Each cell has a blank border of this width inside it.
  bool power_of_two = false;
  // The baseline is this far below a cell's top, or as near to that as the ink allows. By default, the spare rows are
  // split above and below the ink.
  std::optional<int> baseline = {};
  // A preset that chooses the cell says why here, so that errors advise no other cell.
  std::string_view why_cell_is_fixed = {};
  int scale = 1;  // The page has this many times the pixels that the other lengths speak of.
};

// Throws UsageError for options that no glyphs could satisfy.
void CheckGridOptions(const GridOptions& options);

// Returns the start of an error message if cells of this size would make too large an image.
std::optional<std::string> ExplainOversize(Size cell);

// Returns the smallest cell that is at least `least`, and holds all ink, each advance and the line.
Size ChooseCell(const GlyphSet& glyphs, const GridOptions& options, Size least = {1, 1});

// Returns the advice that ends an error about too small a cell, such as "; give --cell 16x17 or --size 13". If the cell
// is fixed, it says why and gives only the other remedy.
std::string AdviseOnCell(const GridOptions& options, const std::string& cell_remedy,
                         const std::string& other_remedy = "");

// If the options give a cell that is too small, returns a message such as "cells of 8x8 are too small for Š À _; give
// --cell 16x16".
std::optional<std::string> ExplainMisfit(const GlyphSet& glyphs, const GridOptions& options,
                                         const std::string& other_remedy = "");

// Throws rather than cut or spill ink. `glyphs` decide the layout, which the options' scale then multiplies. The page
// shows `enlarged`, which has the same glyphs at that scale. If that is null, the pixels are repeated.
Font ArrangeGrid(const GlyphSet& glyphs, const GridOptions& options, Report& report,
                 const GlyphSet* enlarged = nullptr);

}  // namespace fontbake::tool
