#include "arrange/box_packer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include <fontbake/limits.hpp>

#include "arrange/skyline.hpp"

namespace fontbake::tool {
namespace {

constexpr double kTightEnough = 0.97;
constexpr std::size_t kEffort = 5000;  // The search for a better width places about this many boxes in all.

std::int64_t Area(Size size) { return std::int64_t{size.width} * size.height; }

class PageSearch {
 public:
  PageSearch(std::span<const Size> boxes, const PageLimits& limits)
      : packer_(boxes), box_count_(boxes.size()), side_(limits.LargestSide()) {
    for (const Size box : boxes) {
      area_ += Area(box);
      largest_ = {std::max(largest_.width, box.width), std::max(largest_.height, box.height)};
    }
  }

  // The largest pages settle the page count, which the later shrinking keeps.
  bool PackLargestPages() { return packer_.Pack({side_, side_}, kMaxPages, best_); }

  Packing ShrinkToPowersOfTwo() && {
    best_.page = {side_, side_};
    // Smaller pages are tried first, and of two with the same area the squarer one.
    for (std::int64_t area = std::bit_ceil<std::uint64_t>(PageArea()); area < Area(best_.page); area *= 2) {
      for (int width = 1 << std::bit_width<std::uint64_t>(area) / 2; width <= std::min<std::int64_t>(side_, area);
           width *= 2) {
        const int height = static_cast<int>(area / width);
        for (const Size page : {Size{width, height}, Size{height, width}}) {
          if (!Fits(page)) continue;
          trial_.page = page;
          return std::move(trial_);
        }
      }
    }
    return std::move(best_);
  }

  Packing Shrink() && {
    // Widths are multiples of 4, so that a row of any pixel format has the alignment that OpenGL assumes.
    const int square = std::clamp(static_cast<int>(std::sqrt(PageArea())), largest_.width, side_);
    const int middle = (square + 3) / 4 * 4, reach = square * 2 / 5;
    const int tries = static_cast<int>(std::clamp<std::size_t>(kEffort / box_count_, 2, 48));
    const int step = std::max(1, reach / 2 / tries) * 4;
    for (int i = 0; i < tries && (i + 1) / 2 * step <= std::max(reach, step); ++i) {
      TryWidth(std::min(side_, middle + (i % 2 == 0 ? -i / 2 : i / 2 + 1) * step), i == 0);
      if (PageArea() >= kTightEnough * Area(best_.page)) break;
    }
    return std::move(best_);
  }

 private:
  std::int64_t PageArea() const { return (area_ + best_.page_count - 1) / best_.page_count; }

  bool Fits(Size page) {
    return page.width >= largest_.width && page.height >= largest_.height &&
           packer_.Pack(page, best_.page_count, trial_);
  }

  // The first packing is a long strip. It may be a little tighter than a square, but nobody wants such a texture, so
  // `replaces_strip` accepts any page that fits.
  void TryWidth(int width, bool replaces_strip) {
    if (width < largest_.width) return;
    int least = static_cast<int>((PageArea() + width - 1) / width);
    int most = replaces_strip ? side_ : static_cast<int>(std::min<std::int64_t>(side_, (Area(best_.page) - 1) / width));
    // A single page is simply cut off below its boxes. With several pages, all but the last fill up, so the height must
    // be searched for.
    for (int height = best_.page_count == 1 ? most : std::min(most, least + least / 64); least <= most;
         height = (least + most) / 2) {
      if (Fits({width, height})) {
        std::swap(best_, trial_);
        most = best_.page.height - 1;
      } else {
        least = height + 1;
      }
      if (best_.page_count == 1 || most - least < least / 256) break;
    }
  }

  SkylinePacker packer_;
  std::size_t box_count_;
  int side_;
  std::int64_t area_ = 0;
  Size largest_;
  Packing best_, trial_;
};

}  // namespace

int PageLimits::LargestSide() const {
  return power_of_two ? static_cast<int>(std::bit_floor<unsigned>(longest_side)) : longest_side;
}

std::optional<Packing> PackBoxes(std::span<const Size> boxes, const PageLimits& limits) {
  if (boxes.empty()) return Packing{};
  PageSearch search(boxes, limits);
  if (!search.PackLargestPages()) return std::nullopt;
  return limits.power_of_two ? std::move(search).ShrinkToPowersOfTwo() : std::move(search).Shrink();
}

}  // namespace fontbake::tool
