// Boxes are packed into as few pages as can hold them. All pages have the same size, which is the smallest that is
// found.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <fontbake/geometry.hpp>

namespace fontbake::tool {

struct PageLimits {
  int longest_side = 4096;
  bool power_of_two = false;

  int LargestSide() const;
};

struct Packing {
  struct Place {
    int page = 0;
    Point at;
  };

  Size page{1, 1};
  int page_count = 1;
  std::vector<Place> places;  // Each box has the place at the same index.
};

// No box may be empty, or have a side past LargestSide(). Returns nothing if the boxes need more than kMaxPages.
std::optional<Packing> PackBoxes(std::span<const Size> boxes, const PageLimits& limits);

}  // namespace fontbake::tool
