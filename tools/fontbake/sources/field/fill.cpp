#include "sources/field/fill.hpp"

#include <algorithm>

namespace fontbake::tool::field {

Cells Fill(const Loops& loops, Size size, Budget& budget) {
  Cells cells(static_cast<std::size_t>(size.width) * size.height);
  // Where a segment crosses a row of samples, it flips those on its right. This pass flips them within one cell, and
  // the next pass carries the flips along the row.
  ForEachSegment(loops, [&, width = size.width](const Vertex& from, const Vertex& to) {
    const Vector a = from.at * 8, b = to.at * 8;
    const int first = Ceil(std::min(a.y, b.y)), end = Ceil(std::max(a.y, b.y));
    if (first == end) return;
    budget.Spend(4 * (end - first));
    const double slope = (b.x - a.x) / (b.y - a.y);
    for (int row = first; row < end; ++row) {
      const int column = static_cast<int>(a.x + (row - a.y) * slope) + 1;
      cells[(row >> 3) * width + (column >> 3)] ^= std::uint64_t{(0xFFU << (column & 7)) & 0xFF} << 8 * (row & 7);
    }
  });
  std::uint64_t carry = 0;
  for (std::uint64_t& cell : cells) {
    const std::uint64_t last_column = cell >> 7 & 0x0101010101010101;
    cell ^= carry;
    carry ^= last_column * 0xFF;
  }
  return cells;
}

}  // namespace fontbake::tool::field
