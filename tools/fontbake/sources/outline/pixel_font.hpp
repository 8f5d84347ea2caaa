// Pixel fonts that come as outlines: they look right only where each of their squares covers whole pixels.
#pragma once

#include <optional>

#include "sources/outline/charmap.hpp"
#include "sources/outline/font_file.hpp"

namespace fontbake::tool {

// The squares that a pixel font is drawn on.
struct PixelGrid {
  double squares_per_em;  // It need not be whole: Jersey 10 has 18 2/3.

  // The whole size that stands for squares of this many pixels a side.
  int SizeFor(int pixels_per_square) const;
  // The exact pixels per em that `size` stands for, or nothing if the font is distorted at that size.
  std::optional<double> ExactSize(int size) const;
};

// Gives nothing for any other kind of font. It judges by the font's ASCII letters, or by its other glyphs if it has
// none. It changes the face's size.
std::optional<PixelGrid> FindPixelGrid(FT_Face face, const Charmap& charmap);

// As FT_Set_Pixel_Sizes, for a size that need not be whole. Only unhinted glyphs keep to it.
FT_Error SetExactSize(FT_Face face, double pixels_per_em);

}  // namespace fontbake::tool
