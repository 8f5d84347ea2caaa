// Bold, italic and strokes look best when they are made from a glyph's outline, before it is rasterized.
#pragma once

#include <vector>

#include "arrange/glyph_set.hpp"
#include "sources/outline/font_file.hpp"

namespace fontbake::tool {

// Errors name the file, which must outlive the Outline. Lengths are in FreeType's 64ths of a pixel.
class Outline {
 public:
  // Works in place on the outline that the face has just loaded.
  Outline(const FontFile& file, FT_Face face);

  void Embolden(FT_Vector growth);  // The glyph grows to the right and upwards.
  void Slant();

  GlyphImage Grown(FT_Pos radius);  // Rasterizes all that is within `radius` of the glyph.

 private:
  struct Contour {
    FT_Outline view;  // The view points into outline_, and has no list of contours yet.
    FT_BBox box;
    bool clockwise;
  };

  void Check(FT_Error error) const;
  void FindContours();
  GlyphImage Rasterize(const FT_Outline& outline) const;

  const FontFile& file_;
  FT_Library library_;
  FT_Outline& outline_;
  bool overlaps_;
  bool clockwise_ = false;  // The contours that are not holes run this way.
  std::vector<Contour> contours_;
};

}  // namespace fontbake::tool
