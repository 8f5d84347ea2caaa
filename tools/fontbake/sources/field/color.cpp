#include "sources/field/color.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace fontbake::tool::field {
namespace {

constexpr float kThin = 2;    // Edges that are nearer than this many pixels along a row or a column spoil each other.
constexpr int kSeamCost = 2;  // Edges that meet smoothly keep one colour if nothing is against it.
constexpr int kCornerCost = 1 << 24;
constexpr int kStepsForLine = 100, kStepsForRival = 100;  // These steps also limit the memory and the sums of costs.
constexpr int kUsualEdges = 64;
constexpr std::uint8_t kNoColor = 3;

// An edge's segments get one colour. It ends at a corner, or where it has turned by a right angle.
struct Edge {
  std::span<Vertex> vertices;  // The edge's segments start at these vertices.
  Vector end;
  int newest_rival = -1;
  int rivalry = 0;  // This is the sum of the costs of thin places.
  std::uint8_t color = kNoColor;
};

// A rival says what it costs an edge to have the colour of another one. Each edge has a linked list of these.
struct Rival {
  int edge, cost, next;
};

// A Crossing is where an edge crosses a row or a column of texels.
struct Crossing {
  float at = -9;
  int edge = 0;
};

class Colorer {
 public:
  Colorer(Loops& loops, Size size, Budget& budget) : budget_(budget) {
    edges_.reserve(kUsualEdges);
    rivals_.reserve(4 * kUsualEdges);
    for (Loop& loop : loops) CutIntoEdges(loop);
    FindThinPlaces<&Vector::x, &Vector::y>(size.width, size.height);
    FindThinPlaces<&Vector::y, &Vector::x>(size.height, size.width);
  }

  // The edges with most to lose choose first. An edge has two corners at most, so one colour is always left for it.
  void Run() {
    std::vector<std::pair<int, int>> order;
    order.reserve(kUsualEdges);
    for (int i = 0; i < std::ssize(edges_); ++i) order.emplace_back(-edges_[i].rivalry, i);
    std::ranges::sort(order);
    for (const auto& turn : order) Choose(edges_[turn.second]);
    for (const Edge& edge : edges_) {
      for (Vertex& vertex : edge.vertices) vertex.color = edge.color;
    }
  }

 private:
  void AddRival(int edge, int other, int cost) {
    int& newest = edges_[edge].newest_rival;
    if (newest >= 0 && rivals_[newest].edge == other) {
      rivals_[newest].cost += cost;
      return;
    }
    budget_.Spend(kStepsForRival);
    rivals_.push_back({other, cost, newest});
    newest = static_cast<int>(rivals_.size()) - 1;
  }

  void AddRivals(int a, int b, int cost) {
    if (a == b) return;
    AddRival(a, b, cost);
    AddRival(b, a, cost);
  }

  void CutIntoEdges(Loop& loop) {
    std::rotate(loop.begin(), std::ranges::find_if(loop, &Vertex::corner), loop.end());
    const auto heading = [&loop](std::size_t i) { return loop[i + 1 == loop.size() ? 0 : i + 1].at - loop[i].at; };
    const int first = static_cast<int>(edges_.size());
    for (std::size_t start = 0, end = 0; start < loop.size(); start = end) {
      const Vector first_heading = heading(start);
      do {
        ++end;
      } while (end < loop.size() && !loop[end].corner && Dot(first_heading, heading(end)) > 0);
      edges_.push_back({std::span(loop).subspan(start, end - start), loop[end == loop.size() ? 0 : end].at});
    }
    for (int i = first, before = static_cast<int>(edges_.size()) - 1; i < std::ssize(edges_); before = i++) {
      AddRivals(before, i, edges_[i].vertices[0].corner ? kCornerCost : -kSeamCost);
    }
  }

  // Each line of texels remembers the last crossing in each texel, and a new crossing looks at those near it.
  template <double Vector::* kAlong, double Vector::* kAcross>
  void FindThinPlaces(int length, int lines) {
    constexpr int kReach = 2;
    const int stride = length + 2 * kReach;
    crossings_.assign(static_cast<std::size_t>(stride) * lines, {});
    for (int edge = 0; edge < std::ssize(edges_); ++edge) {
      const std::span<const Vertex> vertices = edges_[edge].vertices;
      for (std::size_t i = 0; i < vertices.size(); ++i) {
        const Vector a = vertices[i].at, b = i + 1 < vertices.size() ? vertices[i + 1].at : edges_[edge].end;
        const int from = static_cast<int>(a.*kAcross), to = static_cast<int>(b.*kAcross);
        if (from == to) continue;
        budget_.Spend(kStepsForLine * std::abs(to - from));
        const double slope = (b.*kAlong - a.*kAlong) / (b.*kAcross - a.*kAcross);
        for (int line = std::min(from, to) + 1; line <= std::max(from, to); ++line) {
          const auto at = static_cast<float>(a.*kAlong + (line - a.*kAcross) * slope);
          Crossing* here = &crossings_[line * stride + kReach + static_cast<int>(at)];
          for (const Crossing& other : std::span(here - kReach, 2 * kReach + 1)) {
            const float overlap = kThin - std::abs(other.at - at);
            if (overlap <= 0) continue;
            const int cost = static_cast<int>(16 * overlap);
            AddRivals(edge, other.edge, cost);
            edges_[edge].rivalry += cost;
            edges_[other.edge].rivalry += cost;
          }
          *here = {at, edge};
        }
      }
    }
  }

  void Choose(Edge& edge) {
    std::array<std::int64_t, 4> costs{};
    for (int i = edge.newest_rival; i >= 0; i = rivals_[i].next)
      costs[edges_[rivals_[i].edge].color] += rivals_[i].cost;
    edge.color = static_cast<std::uint8_t>(std::min_element(costs.begin(), costs.begin() + kNoColor) - costs.begin());
  }

  Budget& budget_;
  std::vector<Edge> edges_;
  std::vector<Rival> rivals_;
  std::vector<Crossing> crossings_;
};

}  // namespace

void ColorEdges(Loops& loops, Size size, Budget& budget) { Colorer(loops, size, budget).Run(); }

}  // namespace fontbake::tool::field
