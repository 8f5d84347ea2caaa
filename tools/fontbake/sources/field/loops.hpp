// A glyph's edge is kept as closed loops of straight segments, in pixels. Y points down.
#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

namespace fontbake::tool::field {

struct Vector {
  double x = 0, y = 0;

  bool operator==(const Vector&) const = default;
};

constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vector operator*(Vector a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr double Dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y; }
constexpr double Cross(Vector a, Vector b) { return a.x * b.y - a.y * b.x; }
// Unlike std::hypot, a square root has the same result in every C library.
inline double Norm(Vector a) { return std::sqrt(Dot(a, a)); }

// A corner is a turn of more than 8 degrees.
constexpr bool IsCorner(Vector in, Vector out) {
  constexpr double kTangent = 0.1405;
  const double ahead = kTangent * Dot(in, out), aside = Cross(in, out);
  return aside > ahead || -aside > ahead;
}

struct Vertex {
  Vector at;
  bool corner = false;
  bool curved = false;     // The segment that starts here is a chord of a curve.
  bool joined = false;     // Uniting has made this vertex, and must still find out whether it is a corner.
  std::uint8_t color = 0;  // The segment that starts here has the colour 0, 1 or 2.
};

// The last vertex joins the first.
using Loop = std::vector<Vertex>;
using Loops = std::vector<Loop>;

template <class Visit>
void ForEachSegment(const Loops& loops, Visit visit) {
  for (const Loop& loop : loops) {
    const Vertex* from = &loop.back();
    for (const Vertex& to : loop) {
      visit(*from, to);
      from = &to;
    }
  }
}

// These are quicker than std::floor and std::ceil, which are calls on the oldest x86-64.
constexpr int Floor(double value) { return static_cast<int>(value) - (value < static_cast<int>(value) ? 1 : 0); }
constexpr int Ceil(double value) { return -Floor(-value); }

}  // namespace fontbake::tool::field
