#include "sources/field/repair.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "base/sorted.hpp"
#include "sources/field/lanes.hpp"

namespace fontbake::tool::field {
namespace {

// A wrong sample costs 1 near the true edge, where it only shifts the edge, and more elsewhere, where it is a speck.
constexpr int kSpeckCost = 7;
constexpr int kBadCost = 5;       // Only a cell that costs this much is repaired.
constexpr int kLeastSaving = 2;   // A change that saves less would only make the edge ragged.
constexpr double kEnough = 0.75;  // A change that saves this share of a cell's cost ends the search.
constexpr int kPasses = 2, kChangesForCell = 2, kMostSteps = 8;

// The next four lengths are in pixels. A sample that is only just on its side would be drawn grey, so it needs some
// clearance.
constexpr double kStep = 0.16;
constexpr double kSlack = 1.0 / 64;  // Near the true edge, a sample may be this far on the wrong side.
constexpr double kClearance = 0.05;
constexpr double kDeepClearance = 0.18;  // A cell that is nowhere near the true edge needs more clearance.

using Lane = std::int16_t;
constexpr Lane kLevel = 64;  // Filtered values are in 64ths of a level.
Lane ToLane(double pixels, int range) { return static_cast<Lane>(pixels * 255 * kLevel / range); }

using Row = std::array<Lane, 8>;  // One row of a cell's samples is one vector.
using Texel = std::array<std::uint8_t, 3>;

// This table spreads a byte over a row, with 0 or -1 for each bit.
constexpr auto kSpread = [] {
  std::array<Row, 256> rows{};
  for (int byte = 0; byte < 256; ++byte) {
    for (int i = 0; i < 8; ++i) rows[byte][i] = static_cast<Lane>(-(byte >> i & 1));
  }
  return rows;
}();

constexpr std::uint64_t Columns(int count) { return 0x0101010101010101U * ((1U << count) - 1); }

// In these four functions, each sample of `cell` takes the bit that is `n` samples away. The other argument is the
// neighbouring cell on that side.
constexpr std::uint64_t FromRight(std::uint64_t cell, std::uint64_t right, int n) {
  return (cell >> n & Columns(8 - n)) | (right << (8 - n) & ~Columns(8 - n));
}
constexpr std::uint64_t FromLeft(std::uint64_t cell, std::uint64_t left, int n) { return FromRight(left, cell, 8 - n); }
constexpr std::uint64_t FromBelow(std::uint64_t cell, std::uint64_t below, int n) {
  return cell >> 8 * n | below << (64 - 8 * n);
}
constexpr std::uint64_t FromAbove(std::uint64_t cell, std::uint64_t above, int n) {
  return FromBelow(above, cell, 8 - n);
}

// Returns the samples that are within two samples of the true edge.
Cells NearEdge(const Cells& cells, std::size_t width) {
  const std::size_t count = cells.size() - width;
  Cells near(cells.size() + width), wide(cells.size() + width);
  for (std::size_t i = 0; i < count; ++i) {
    near[i + 1] =
        (cells[i] ^ FromRight(cells[i], cells[i + 1], 1)) | (cells[i] ^ FromBelow(cells[i], cells[i + width], 1));
  }
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint64_t left = near[i], cell = near[i + 1], right = near[i + 2];
    wide[i + width] = cell | FromRight(cell, right, 1) | FromLeft(cell, left, 1) | FromLeft(cell, left, 2);
  }
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint64_t above = wide[i], cell = wide[i + width], below = wide[i + 2 * width];
    near[i] = cell | FromBelow(cell, below, 1) | FromAbove(cell, above, 1) | FromAbove(cell, above, 2);
  }
  return near;
}

template <class T>
constexpr T Median(T a, T b, T c) {
  return Max(Min(a, b), Min(Max(a, b), c));
}

// A ramp is one channel of a cell, filtered bilinearly, with 0 at the edge.
class Ramp {
 public:
  Ramp(const std::uint8_t* top, const std::uint8_t* bottom)
      : first_(static_cast<Lane>(kLevel * top[0] - kLevel * 255 / 2)),
        slope_(static_cast<Lane>(8 * (top[4] - top[0]))),
        first_rise_(static_cast<Lane>(8 * (bottom[0] - top[0]))),
        twist_(static_cast<Lane>(bottom[4] - bottom[0] - top[4] + top[0])) {}

  Lane Top(Lane column) const { return static_cast<Lane>(first_ + slope_ * column); }
  // A column changes by this much from row to row.
  Lane Rise(Lane column) const { return static_cast<Lane>(first_rise_ + twist_ * column); }

 private:
  Lane first_, slope_, first_rise_, twist_;
};

class Repairer {
 public:
  Repairer(Image& image, const Cells& cells, int range, Budget& budget)
      : pixels_(image.pixels.data()),
        width_(image.width),
        height_(image.height),
        cells_(cells),
        near_(NearEdge(cells, width_)),
        costs_(cells.size()),
        step_(std::max(1, static_cast<int>(kStep * 255 / range))),
        slack_(Max(ToLane(kSlack, range), kLevel)),
        clearance_(ToLane(kClearance, range)),
        deep_clearance_(ToLane(kDeepClearance, range)),
        budget_(budget) {}

  void Run() {
    std::vector<int> bad = FindBadCells();
    for (int pass = 0; pass < kPasses; ++pass) {
      std::vector<int> again;
      for (const int cell : bad) {
        for (int round = 0; round < kChangesForCell && costs_[cell] >= kBadCost && Improve(cell, again); ++round) {
        }
      }
      SortUnique(again);
      bad = std::move(again);
    }
  }

 private:
  using Costs = std::array<int, 4>;  // Each cell round a texel has a cost.

  enum class Trial : std::uint8_t { NoHelp, HarmsOthers, Better };

  struct Change {
    int texel = 0;
    Texel levels{};
    Costs costs{};
    int saving = 0;
  };

  Texel Get(int texel) const { return {pixels_[4 * texel], pixels_[4 * texel + 1], pixels_[4 * texel + 2]}; }
  void Set(int texel, Texel levels) { std::memcpy(pixels_ + 4 * texel, levels.data(), levels.size()); }
  std::array<int, 4> CellsRound(int texel) const { return {texel, texel - 1, texel - width_, texel - width_ - 1}; }

  // Runs the shader on a cell's samples, and adds up the cost of the wrong ones.
  int Cost(int cell) {
    budget_.Spend(20);
    const std::uint8_t *top = pixels_ + 4 * cell, *bottom = top + 4 * width_;
    std::array<Row, 8> empty, lenient;
    const std::uint64_t fill = cells_[cell], near = near_[cell];
    for (int j = 0; j < 8; ++j) {
      empty[j] = kSpread[~fill >> 8 * j & 0xFF];
      lenient[j] = kSpread[near >> 8 * j & 0xFF];
    }
    const Ramp red(top, bottom), green(top + 1, bottom + 1), blue(top + 2, bottom + 2);
    const Lane clearance = near == 0 ? deep_clearance_ : clearance_, allowance = slack_ + clearance_;
    Row sums;
    FONTBAKE_LANES
    for (Lane i = 0; i < 8; ++i) {
      Lane r = red.Top(i), g = green.Top(i), b = blue.Top(i), sum = 0;
      FONTBAKE_UNROLLED
      for (int j = 0; j < 8; ++j) {
        const Lane depth = (Median(r, g, b) ^ empty[j][i]) + (lenient[j][i] & allowance);
        const Lane wrong = depth < clearance ? -1 : 0;
        sum += wrong & (kSpeckCost - (lenient[j][i] & (kSpeckCost - 1)));
        r += red.Rise(i);
        g += green.Rise(i);
        b += blue.Rise(i);
      }
      sums[i] = sum;
    }
    // No sum is over 255, so a multiplication adds four of them.
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(sums);
    return static_cast<int>((halves[0] + halves[1]) * 0x0001000100010001U >> 48);
  }

  // Returns whether two channels are on the side of all the samples at all four texels, so that nothing can be wrong.
  bool IsPlain(int cell) const {
    const std::uint64_t fill = cells_[cell];
    if (fill + 1 > 1) return false;
    std::array<std::uint32_t, 2> top{}, bottom{};
    std::memcpy(&top, pixels_ + 4 * cell, sizeof top);
    std::memcpy(&bottom, pixels_ + 4 * (cell + width_), sizeof bottom);
    const auto side = static_cast<std::uint32_t>(fill);
    constexpr auto kSigns = std::bit_cast<std::uint32_t>(std::array<std::uint8_t, 4>{0x80, 0x80, 0x80, 0});
    const std::uint32_t strays = ((top[0] ^ side) | (top[1] ^ side) | (bottom[0] ^ side) | (bottom[1] ^ side)) & kSigns;
    return (strays & (strays - 1)) == 0;
  }

  std::vector<int> FindBadCells() {
    std::vector<int> bad;
    for (int y = 0; y + 1 < height_; ++y) {
      for (int cell = y * width_, end = cell + width_ - 1; cell < end; ++cell) {
        if (IsPlain(cell)) continue;
        costs_[cell] = static_cast<Lane>(Cost(cell));
        if (costs_[cell] >= kBadCost) bad.push_back(cell);
      }
    }
    return bad;
  }

  // Puts `levels` into `change` if they lower the cost of the cell on side `aim` of the texel, and also save more over
  // all four cells.
  Trial Try(Texel levels, int aim, int before, Change& change) {
    if (levels == change.levels) return Trial::NoHelp;
    Set(change.texel, levels);
    const std::array<int, 4> cells = CellsRound(change.texel);
    Costs costs{};
    int saving = before;
    for (int i = 0; i < 4; ++i) {
      const int side = aim ^ i;
      costs[side] = Cost(cells[side]);
      saving -= costs[side];
      if (costs[aim] >= change.costs[aim]) return Trial::NoHelp;
      if (saving <= change.saving) return Trial::HarmsOthers;
    }
    change = {change.texel, levels, costs, saving};
    return Trial::Better;
  }

  // Adds `step` to the channels that have a bit in `channels` for as long as that helps. Returns how the first step
  // went.
  Trial Walk(int channels, int step, int aim, int before, Change& change) {
    for (int steps = 0; steps < kMostSteps && change.costs[aim] >= kLeastSaving; ++steps) {
      Texel levels = change.levels;
      for (int c = 0; c < 3; ++c) {
        levels[c] = static_cast<std::uint8_t>(std::clamp(levels[c] + (channels >> c & 1) * step, 0, 255));
      }
      const Trial trial = Try(levels, aim, before, change);
      if (trial != Trial::Better) return steps == 0 ? trial : Trial::Better;
    }
    return Trial::Better;
  }

  // Returns the best levels that a short search finds for a texel.
  Change Search(int texel, int aim) {
    const Texel old = Get(texel);
    Change change{texel, old};
    int before = 0;
    for (int side = 0; side < 4; ++side) before += change.costs[side] = costs_[CellsRound(texel)[side]];
    const std::uint8_t median = Median(old[0], old[1], old[2]);
    Try({median, median, median}, aim, before, change);
    // One channel seldom helps in a direction in which all three together do not.
    const Trial up = Walk(0b111, step_, aim, before, change);
    const Trial down = up == Trial::Better ? Trial::HarmsOthers : Walk(0b111, -step_, aim, before, change);
    for (const int channel : {0b001, 0b010, 0b100}) {
      if (up != Trial::NoHelp && Walk(channel, step_, aim, before, change) == Trial::Better) continue;
      if (down != Trial::NoHelp) Walk(channel, -step_, aim, before, change);
    }
    Set(texel, old);
    return change;
  }

  // Changes the one texel of a cell that saves most, and adds the cells that are bad afterwards to `again`.
  bool Improve(int cell, std::vector<int>& again) {
    Change best;
    for (int corner = 0; corner < 4 && best.saving < kEnough * costs_[cell]; ++corner) {
      const int x = cell % width_ + corner % 2, y = cell / width_ + corner / 2;
      if (x == 0 || y == 0 || x == width_ - 1 || y == height_ - 1) continue;
      const Change change = Search(y * width_ + x, corner);
      if (change.saving > best.saving) best = change;
    }
    if (best.saving < kLeastSaving) return false;
    Set(best.texel, best.levels);
    for (int side = 0; side < 4; ++side) {
      const int changed = CellsRound(best.texel)[side];
      costs_[changed] = static_cast<Lane>(best.costs[side]);
      if (best.costs[side] >= kBadCost && changed != cell) again.push_back(changed);
    }
    return true;
  }

  std::uint8_t* pixels_;
  int width_, height_;
  const Cells& cells_;
  Cells near_;
  std::vector<std::int16_t> costs_;
  int step_;  // A trial changes a channel by this many levels.
  Lane slack_, clearance_, deep_clearance_;
  Budget& budget_;
};

}  // namespace

void Repair(Image& image, const Cells& cells, int range, Budget& budget) {
  Repairer(image, cells, range, budget).Run();
}

}  // namespace fontbake::tool::field
