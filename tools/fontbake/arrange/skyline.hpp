// Filling pages of a given size with boxes: the lowest gap of the skyline takes the tallest box that fits it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "arrange/box_packer.hpp"

namespace fontbake::tool {

// Made once for a set of boxes, and tried with many page sizes.
class SkylinePacker {
 public:
  explicit SkylinePacker(std::span<const Size> boxes);

  // Fills `packing`, whose page is then as high as its boxes reach. False if they need more than `most_pages`.
  bool Pack(Size page, int most_pages, Packing& packing);

 private:
  // Boxes of one size: a font has few sizes, however many glyphs.
  struct Pile {
    Size size;
    std::uint32_t next, end;  // In order_.
  };
  struct Ledge {
    int x, width, y;
  };

  int FillPage(Size page, int index, Packing& packing);
  std::vector<Pile>::iterator ChoosePile(Size gap);
  void Raise(std::size_t ledge, int y);

  std::vector<std::uint32_t> order_;  // The boxes, tallest and then widest first.
  std::vector<Pile> all_piles_, piles_;
  std::vector<Ledge> skyline_;
};

}  // namespace fontbake::tool
