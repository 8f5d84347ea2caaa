// Arranging loose glyphs in the classic grid of 16 x 16 equal cells.
#pragma once

#include <optional>

#include "atlas/glyph_set.hpp"
#include "base/failure.hpp"

namespace fontbake::tool {

struct GridOptions {
  std::optional<Size> cell;  // If not given, the smallest that holds every glyph and the line height.
  CellAlign align = CellAlign::Center;
  CodePage code_page;
  int padding = 0;  // A blank border inside each cell.
  bool power_of_two = false;
};

// Throws rather than cut or spill ink.
Font ArrangeGrid(const GlyphSet& glyphs, const GridOptions& options, Report& report);

}  // namespace fontbake::tool
