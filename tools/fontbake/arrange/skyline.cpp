#include "arrange/skyline.hpp"

#include <algorithm>
#include <numeric>

namespace fontbake::tool {

SkylinePacker::SkylinePacker(std::span<const Size> boxes) : order_(boxes.size()) {
  std::iota(order_.begin(), order_.end(), 0);
  std::ranges::stable_sort(order_, std::greater(),
                           [&](std::uint32_t box) { return boxes[box].height << 16 | boxes[box].width; });
  for (std::uint32_t i = 0; i < order_.size(); ++i) {
    const Size size = boxes[order_[i]];
    if (all_piles_.empty() || all_piles_.back().size != size) all_piles_.push_back({size, i, i});
    ++all_piles_.back().end;
  }
}

bool SkylinePacker::Pack(Size page, int most_pages, Packing& packing) {
  piles_ = all_piles_;
  packing.places.resize(order_.size());
  packing.page = {page.width, 1};
  for (packing.page_count = 0; !piles_.empty(); ++packing.page_count) {
    if (packing.page_count == most_pages) return false;
    packing.page.height = std::max(packing.page.height, FillPage(page, packing.page_count, packing));
  }
  return true;
}

// Returns the height that it used.
int SkylinePacker::FillPage(Size page, int index, Packing& packing) {
  int used = 0;
  skyline_.assign(1, {0, page.width, 0});
  while (!piles_.empty()) {
    const std::size_t lowest = std::ranges::min_element(skyline_, {}, &Ledge::y) - skyline_.begin();
    const Ledge gap = skyline_[lowest];
    const int left = lowest > 0 ? skyline_[lowest - 1].y : page.height;
    const int right = lowest + 1 < skyline_.size() ? skyline_[lowest + 1].y : page.height;
    const auto pile = ChoosePile({gap.width, page.height - gap.y});
    if (pile == piles_.end()) {
      if (skyline_.size() == 1) break;
      Raise(lowest, std::min(left, right));
      continue;
    }
    // The box goes against the higher wall, so that the rest of the gap can join the lower one.
    const Size size = pile->size;
    const int rest = gap.width - size.width;
    const bool at_right = right > left && rest > 0;
    packing.places[order_[pile->next]] = {index, {at_right ? gap.x + rest : gap.x, gap.y}};
    if (++pile->next == pile->end) piles_.erase(pile);
    if (rest > 0) {
      const int first_width = at_right ? rest : size.width;
      skyline_[lowest].width = first_width;
      skyline_.insert(skyline_.begin() + lowest + 1, {gap.x + first_width, gap.width - first_width, gap.y});
    }
    Raise(at_right ? lowest + 1 : lowest, gap.y + size.height);
    used = std::max(used, gap.y + size.height);
  }
  return used;
}

std::vector<SkylinePacker::Pile>::iterator SkylinePacker::ChoosePile(Size gap) {
  const auto first = std::ranges::partition_point(piles_, [&](const Pile& p) { return p.size.height > gap.height; });
  const auto tallest = std::find_if(first, piles_.end(), [&](const Pile& p) { return p.size.width <= gap.width; });
  if (tallest == piles_.end() || gap.width >= 2 * tallest->size.width) return tallest;
  // The gap's last box would leave a sliver that nothing fits, unless it is as wide as the gap.
  const auto too_low = [&](const Pile& p) { return 2 * p.size.height < tallest->size.height; };
  for (auto pile = tallest; pile != piles_.end() && !too_low(*pile); ++pile) {
    if (pile->size.width == gap.width) return pile;
  }
  return tallest;
}

// A raised ledge merges with any neighbour of the same height.
void SkylinePacker::Raise(std::size_t ledge, int y) {
  skyline_[ledge].y = y;
  for (const std::size_t right : {ledge + 1, ledge}) {
    if (right == 0 || right >= skyline_.size() || skyline_[right - 1].y != skyline_[right].y) continue;
    skyline_[right - 1].width += skyline_[right].width;
    skyline_.erase(skyline_.begin() + right);
  }
}

}  // namespace fontbake::tool
