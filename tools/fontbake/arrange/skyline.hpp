// The packer fills a page from one side. The lowest gap in the skyline takes the tallest box that fits it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "arrange/box_packer.hpp"

namespace fontbake::tool {

// One packer sorts a set of boxes once, and can then try many page sizes.
class SkylinePacker {
 public:
  explicit SkylinePacker(std::span<const Size> boxes);

  // Fills `packing`, whose page is then as high as its boxes reach. Returns false if they need more than `most_pages`.
  bool Pack(Size page, int most_pages, Packing& packing);

 private:
  // A pile has all boxes of one size. Searching piles is quick, because even a large font has few sizes.
  struct Pile {
    Size size;
    std::uint32_t next, end;  // These are indices into order_.
  };
  struct Ledge {
    int x, width, y;
  };

  int FillPage(Size page, int index, Packing& packing);
  std::vector<Pile>::iterator ChoosePile(Size gap);
  void Raise(std::size_t ledge, int y);

  std::vector<std::uint32_t> order_;  // The tallest boxes come first, and among those the widest.
  std::vector<Pile> all_piles_, piles_;
  std::vector<Ledge> skyline_;
};

}  // namespace fontbake::tool
