// The size search finds the largest size at which all glyphs fit a grid's cells whole.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "arrange/cell_fit.hpp"

namespace fontbake::tool {

using RenderCharacter = std::function<LooseGlyph(char32_t code_point, int size)>;

// Hinting makes the fit erratic: a font may fit at 11 and 13 px and not at 12. So sizes are tried one by one from the
// top. That is cheap, because the glyphs that ruled out one size are tried first at the next, and usually rule it out
// too.
class SizeSearch {
 public:
  struct Found {
    int size = 0;
    GlyphSet set;                    // The set has only its glyphs and its characters filled in.
    std::vector<char32_t> limiters;  // These characters do not fit at the next larger size, if one was tried.
  };

  SizeSearch(RenderCharacter render, std::vector<char32_t> characters, Size cell, const GridOptions& grid, bool fixed);

  // Returns a size past which the outlines cannot fit, however they are hinted. Returns nothing if no character has
  // ink.
  std::optional<int> UpperBound() const;

  // Returns the largest of the ascending `sizes` that fits.
  std::optional<Found> Largest(std::span<const int> sizes);

 private:
  std::optional<GlyphSet> Try(int size);
  int LeastWidth(const CellGlyph& glyph) const;
  std::vector<char32_t> CertainMisfits(std::span<const CellGlyph> glyphs, Size cell) const;
  std::vector<char32_t> Limiters(std::span<const CellGlyph> fitting, int failed_size) const;
  void TryFirst(std::span<const char32_t> characters);

  RenderCharacter render_;
  std::vector<char32_t> order_;  // The characters that are least likely to fit come first.
  Size cell_;
  GridOptions grid_;
  bool fixed_;
  std::vector<char32_t> misfits_;  // These characters ruled out the last size that failed. There may be others.
};

}  // namespace fontbake::tool
