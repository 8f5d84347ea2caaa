// A pixel font that comes as outlines looks right only where each of its squares covers whole pixels.
#pragma once

#include <optional>

#include "sources/outline/charmap.hpp"
#include "sources/outline/font_file.hpp"

namespace fontbake::tool {

// A pixel font is drawn on a grid of squares.
struct PixelGrid {
  double squares_per_em;  // The number need not be whole: Jersey 10 has 18 2/3.

  // Returns the whole size that stands for squares of this many pixels a side.
  int SizeFor(int pixels_per_square) const;
  // Returns the exact pixels per em that `size` stands for, or nothing if the font is distorted at that size.
  std::optional<double> ExactSize(int size) const;
};

// Returns nothing unless the face is a pixel font. It judges by the font's ASCII letters, or by its other glyphs if it
// has none. It changes the face's size.
std::optional<PixelGrid> FindPixelGrid(FT_Face face, const Charmap& charmap);

// Works as FT_Set_Pixel_Sizes does, for a size that need not be whole. Only unhinted glyphs keep to such a size.
FT_Error SetExactSize(FT_Face face, double pixels_per_em);

}  // namespace fontbake::tool
