#include "sources/field/unite.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <tuple>

namespace fontbake::tool::field {
namespace {

constexpr double kGrowth = 0.001;        // Contours grow by this many pixels.
constexpr double kJitter = 0.0002;       // The jitter moves a vertex by up to this many pixels.
constexpr double kSamePoint = 0.01;      // Vertices that are nearer than this become one.
constexpr double kSliver = 0.005;        // What is thinner than this is dropped.
constexpr int kStepsForCrossing = 2000;  // Charging this much for a crossing also limits the memory.
constexpr int kNone = -1;

// A chain's segments follow each other, and all go down or all go up. They cannot cross each other.
struct Chain {
  int top, bottom;  // These are indices of vertices.
  int step;         // Adding this, which is 1 or -1, gives the next vertex down.
  double min_x, max_x, min_y, max_y;
};

// A cut is one segment's view of a crossing.
struct Cut {
  int segment;
  double share;  // The cut lies this share of the way along the segment.
  int crossing;
};

// A run is the edge from one crossing to the next. The fill beside it is the same all the way.
struct Run {
  int first, last;  // These are indices into the vertices that all runs share.
  int to;           // The run ends at this crossing, once it has the fill on the proper side.
  bool used = false;
};

double TwiceArea(const Loop& loop) {
  double sum = 0;
  Vector from = loop.back().at;
  for (const Vertex& to : loop) {
    sum += Cross(from, to.at);
    from = to.at;
  }
  return sum;
}

Vector UnitNormal(Vector along) { return Vector{along.y, -along.x} * (1 / (Norm(along) + 1e-12)); }

bool IsSamePoint(Vector a, Vector b) { return Dot(a - b, a - b) < kSamePoint * kSamePoint; }

// Returns whether the edge goes out to `tip` and comes back along itself. A field would draw that as a faint line.
bool IsSpike(Vector before, Vector tip, Vector after) {
  const Vector in = tip - before, out = after - tip;
  if (Dot(in, out) >= 0) return false;
  return Cross(in, out) * Cross(in, out) < kSliver * kSliver * std::max(Dot(in, in), Dot(out, out));
}

// Adds the loop without its tiny segments and its spikes, unless it is a sliver.
void AddTidied(Loop& loop, Loops& loops) {
  std::size_t first = 0, end = 0;
  const auto drop_last = [&] { loop[--end - 1].joined = true; };
  for (const Vertex vertex : loop) {
    while (end >= 2 && IsSpike(loop[end - 2].at, loop[end - 1].at, vertex.at)) drop_last();
    loop[end++] = vertex;
    if (end >= 2 && IsSamePoint(loop[end - 2].at, vertex.at)) drop_last();
  }
  while (end - first >= 3) {
    if (IsSamePoint(loop[end - 1].at, loop[first].at) || IsSpike(loop[end - 2].at, loop[end - 1].at, loop[first].at)) {
      --end;
    } else if (IsSpike(loop[end - 1].at, loop[first].at, loop[first + 1].at)) {
      ++first;
    } else {
      break;
    }
    loop[first].joined = true;
  }
  const std::size_t count = end - first;
  if (count < 3) return;
  loop.resize(end);
  loop.erase(loop.begin(), loop.begin() + static_cast<std::ptrdiff_t>(first));
  double length = 0;
  for (std::size_t i = 0; i < count; ++i) {
    Vertex& vertex = loop[i];
    const Vector in = vertex.at - loop[i == 0 ? count - 1 : i - 1].at;
    length += std::abs(in.x) + std::abs(in.y);
    if (vertex.joined) vertex = {vertex.at, IsCorner(in, loop[i + 1 == count ? 0 : i + 1].at - vertex.at)};
  }
  if (std::abs(TwiceArea(loop)) > kSliver * length) loops.push_back(loop);
}

class Uniter {
 public:
  Uniter(const Loops& loops, FillRule rule, Budget& budget) : rule_(rule), budget_(budget) {
    Grow(loops);
    FindChains();
    FindCrossings();
  }

  Loops Edge() {
    exits_.assign(crossings_.size(), {kNone, kNone});
    run_vertices_.reserve(vertices_.size() + 2 * cuts_.size());
    auto cut = cuts_.begin();
    for (std::size_t i = 0; i + 1 < starts_.size(); ++i) {
      const auto first = cut;
      while (cut != cuts_.end() && cut->segment < starts_[i + 1]) ++cut;
      AddRuns(starts_[i], starts_[i + 1] - 1, {first, cut});
    }
    return LinkRuns();
  }

  // Returns whether Edge has turned some runs round, but not all.
  bool runs_both_ways() const { return reversed_ != 0 && reversed_ != runs_.size(); }

 private:
  // Growing makes contours that only touch overlap. The jitter keeps any vertex from lying exactly on another segment.
  void Grow(const Loops& loops) {
    double area = 0;
    std::size_t count = 0;
    for (const Loop& loop : loops) {
      area += TwiceArea(loop);
      count += loop.size() + 1;
    }
    vertices_.reserve(count);
    grown_.reserve(count);
    const double growth = area > 0 ? kGrowth / 2 : -kGrowth / 2;
    std::uint32_t state = 1;
    const auto jitter = [&state] {
      state = state * 1664525 + 1013904223;
      return static_cast<std::int32_t>(state) * (kJitter / 0x1p31);
    };
    starts_.push_back(0);
    for (const Loop& loop : loops) {
      Vector before = UnitNormal(loop.front().at - loop.back().at);
      for (std::size_t i = 0; i < loop.size(); ++i) {
        const Vector after = UnitNormal(loop[i + 1 == loop.size() ? 0 : i + 1].at - loop[i].at);
        grown_.push_back(loop[i].at + (before + after) * growth + Vector{jitter(), jitter()});
        before = after;
      }
      grown_.push_back(grown_[starts_.back()]);
      vertices_.insert(vertices_.end(), loop.begin(), loop.end());
      vertices_.push_back(loop.front());
      starts_.push_back(static_cast<int>(vertices_.size()));
    }
  }

  Vector At(int vertex) const { return grown_[vertex]; }

  void FindChains() {
    chains_.reserve(64);
    for (std::size_t i = 0; i + 1 < starts_.size(); ++i) {
      for (int first = starts_[i], end = starts_[i + 1] - 1; first < end;) {
        const bool down = At(first + 1).y > At(first).y;
        double min_x = At(first).x, max_x = min_x;
        int last = first;
        for (; last < end && (At(last + 1).y > At(last).y) == down; ++last) {
          min_x = std::min(min_x, At(last + 1).x);
          max_x = std::max(max_x, At(last + 1).x);
        }
        const int top = down ? first : last, bottom = down ? last : first;
        chains_.push_back({top, bottom, down ? 1 : -1, min_x, max_x, At(top).y, At(bottom).y});
        first = last;
      }
    }
    std::ranges::sort(chains_, [](const Chain& a, const Chain& b) {
      return std::tie(a.min_y, a.top, a.step) < std::tie(b.min_y, b.top, b.step);
    });
  }

  void FindCrossings() {
    for (auto a = chains_.begin(); a != chains_.end(); ++a) {
      auto b = a + 1;
      for (; b != chains_.end() && b->min_y < a->max_y; ++b) {
        if (a->min_x < b->max_x && b->min_x < a->max_x) CrossChains(*a, *b);
      }
      budget_.Spend(2 * (b - a));
    }
    std::ranges::sort(cuts_, [](const Cut& a, const Cut& b) {
      return std::tie(a.segment, a.share, a.crossing) < std::tie(b.segment, b.share, b.crossing);
    });
  }

  // Walks down both chains at once.
  void CrossChains(const Chain& a, const Chain& b) {
    int i = a.top, j = b.top;
    while (At(i + a.step).y < b.min_y) i += a.step;
    while (i != a.bottom && j != b.bottom) {
      CrossSegments(std::min(i, i + a.step), std::min(j, j + b.step));
      const bool a_ends_first = At(i + a.step).y < At(j + b.step).y;
      i += a_ends_first ? a.step : 0;
      j += a_ends_first ? 0 : b.step;
    }
    budget_.Spend(10 * (std::abs(i - a.top) + std::abs(j - b.top)));
  }

  // Segments that share a vertex have a side of exactly 0, so they do not cross.
  void CrossSegments(int i, int j) {
    const Vector a = At(i), b = At(i + 1), c = At(j), d = At(j + 1);
    const double side_a = Cross(d - c, a - c), side_b = Cross(d - c, b - c);
    if (side_a * side_b >= 0) return;
    const double side_c = Cross(b - a, c - a), side_d = Cross(b - a, d - a);
    if (side_c * side_d >= 0) return;
    budget_.Spend(kStepsForCrossing);
    const int crossing = static_cast<int>(crossings_.size());
    const double share = side_a / (side_a - side_b);
    crossings_.push_back(a + (b - a) * share);
    cuts_.push_back({i, share, crossing});
    cuts_.push_back({j, side_c / (side_c - side_d), crossing});
  }

  // Returns the winding number just left of a point on a segment.
  int WindingLeftOf(Vector point, int segment) {
    budget_.Spend(5 * std::ssize(chains_));
    int winding = 0;
    for (const Chain& chain : chains_) {
      if (chain.min_y > point.y) break;
      if (chain.max_y <= point.y || chain.min_x > point.x) continue;
      int above = chain.top, below = chain.bottom;
      while (std::abs(below - above) > 1) {
        const int middle = (above + below) / 2;
        (At(middle).y <= point.y ? above : below) = middle;
      }
      if (std::min(above, below) == segment) continue;
      if (Cross(At(below) - At(above), point - At(above)) < 0) winding += chain.step;
    }
    return winding;
  }

  bool IsFilled(int winding) const { return rule_ == FillRule::EvenOdd ? winding % 2 != 0 : winding != 0; }

  // Cuts the loop of the segments from `first` up to `end` at its crossings.
  void AddRuns(int first, int end, std::span<const Cut> cuts) {
    if (cuts.empty()) {
      const int start = static_cast<int>(run_vertices_.size());
      run_vertices_.insert(run_vertices_.end(), vertices_.begin() + first, vertices_.begin() + end + 1);
      KeepIfEdge(start, kNone, kNone, [first](int piece) { return first + piece; });
    }
    const int count = end - first;
    for (std::size_t i = 0; i < cuts.size(); ++i) {
      const bool wraps = i + 1 == cuts.size();
      const Cut &from = cuts[i], &to = cuts[wraps ? 0 : i + 1];
      const auto segment_of = [&](int piece) {
        return from.segment + piece - (from.segment + piece < end ? 0 : count);
      };
      const int start = static_cast<int>(run_vertices_.size());
      const int inner = to.segment - from.segment + (wraps ? count : 0);
      run_vertices_.push_back({.at = crossings_[from.crossing], .joined = true});
      for (int piece = 1; piece <= inner; ++piece) run_vertices_.push_back(vertices_[segment_of(piece)]);
      run_vertices_.push_back({.at = crossings_[to.crossing], .joined = true});
      KeepIfEdge(start, from.crossing, to.crossing, segment_of);
    }
  }

  // Keeps the newest run if it has fill on exactly one side. Its tallest piece is the safest place to ask.
  template <class SegmentOf>
  void KeepIfEdge(int start, int from, int to, SegmentOf segment_of) {
    const std::span<Vertex> run = std::span(run_vertices_).subspan(start);
    const int last = static_cast<int>(run.size()) - 1;
    const auto point = [&](int i) {
      return from != kNone && (i == 0 || i == last) ? run[i].at : At(i == 0 ? segment_of(0) : segment_of(i - 1) + 1);
    };
    const auto height = [&](int piece) { return std::abs(point(piece + 1).y - point(piece).y); };
    int tallest = 0;
    for (int piece = 1; piece < last && height(tallest) < 0.1; ++piece) {
      if (height(piece) > height(tallest)) tallest = piece;
    }
    const int segment = segment_of(tallest);
    const bool down = At(segment + 1).y > At(segment).y;
    const int left = WindingLeftOf((point(tallest) + point(tallest + 1)) * 0.5, segment);
    if (IsFilled(left) == IsFilled(left + (down ? 1 : -1))) return run_vertices_.resize(start);
    if (IsFilled(left) != down) {
      std::ranges::reverse(run);
      std::swap(from, to);
      ++reversed_;
    }
    if (from != kNone) exits_[from][exits_[from][0] == kNone ? 0 : 1] = static_cast<int>(runs_.size());
    runs_.push_back({start, static_cast<int>(run_vertices_.size()) - 1, to});
  }

  Run* NextRun(const Run& run) {
    if (run.to == kNone) return nullptr;
    for (const int exit : exits_[run.to]) {
      if (exit != kNone && !runs_[exit].used) return &runs_[exit];
    }
    return nullptr;
  }

  Loops LinkRuns() {
    Loops loops;
    Loop loop;
    for (Run& first : runs_) {
      if (first.used) continue;
      loop.clear();
      for (Run* run = &first; run != nullptr; run = NextRun(*run)) {
        run->used = true;
        loop.insert(loop.end(), run_vertices_.begin() + run->first, run_vertices_.begin() + run->last);
      }
      AddTidied(loop, loops);
    }
    return loops;
  }

  FillRule rule_;
  Budget& budget_;
  // Each loop ends with a copy of its first vertex, so segment i goes from vertex i to vertex i + 1.
  std::vector<Vertex> vertices_;
  std::vector<Vector> grown_;  // These decide what crosses and what is filled, but the result has the true vertices.
  std::vector<int> starts_;    // Each loop starts at one of these, and the last loop ends at the last.
  std::vector<Chain> chains_;
  std::vector<Vector> crossings_;
  std::vector<Cut> cuts_;
  std::vector<Vertex> run_vertices_;
  std::vector<Run> runs_;
  std::size_t reversed_ = 0;
  std::vector<std::array<int, 2>> exits_;  // These runs leave each crossing.
};

}  // namespace

Loops Unite(const Loops& loops, FillRule rule, Budget& budget) {
  Uniter uniter(loops, rule, budget);
  Loops edge = uniter.Edge();
  // A mirrored part shrinks where the others grow, so it can only be joined to them once all run the same way.
  if (uniter.runs_both_ways()) return Uniter(edge, FillRule::NonZero, budget).Edge();
  return edge;
}

}  // namespace fontbake::tool::field
