// Finding the largest size at which glyphs fit a grid's cells whole.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "arrange/cell_fit.hpp"

namespace fontbake::tool {

using RenderCharacter = std::function<LooseGlyph(char32_t code_point, int size)>;

// Hinting makes fit erratic: a font may fit at 11 and 13 px and not at 12. So sizes are tried one by one from the top,
// which is cheap because the glyphs that ruled out one size go first at the next, and mostly rule that out too.
class SizeSearch {
 public:
  struct Found {
    int size = 0;
    GlyphSet set;                    // Only its glyphs and its characters are filled in.
    std::vector<char32_t> limiters;  // These do not fit at the size tried just before, if there was one.
  };

  SizeSearch(RenderCharacter render, std::vector<char32_t> characters, Size cell, const GridOptions& grid, bool fixed);

  // A size past which outlines cannot fit however they are hinted, or nothing if no character has ink.
  std::optional<int> UpperBound() const;

  // The largest of `sizes`, which ascend, that fits.
  std::optional<Found> Largest(std::span<const int> sizes);

 private:
  std::optional<GlyphSet> Try(int size);
  int LeastWidth(const CellGlyph& glyph) const;
  std::vector<char32_t> CertainMisfits(std::span<const CellGlyph> glyphs, Size cell) const;
  std::vector<char32_t> Limiters(std::span<const CellGlyph> fitting, int failed_size) const;
  void TryFirst(std::span<const char32_t> characters);

  RenderCharacter render_;
  std::vector<char32_t> order_;  // The likeliest not to fit come first.
  Size cell_;
  GridOptions grid_;
  bool fixed_;
  std::vector<char32_t> misfits_;  // Some of those of the last size that failed.
};

}  // namespace fontbake::tool
