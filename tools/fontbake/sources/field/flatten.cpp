#include "sources/field/flatten.hpp"

#include <algorithm>

namespace fontbake::tool::field {
namespace {

constexpr double kTolerance = 0.008;  // A curve is at most this many pixels from its chord.
constexpr double kPushShare = 0.7;    // Points move by this share of the mean loss, which left the fewest wrong pixels.
constexpr double kMostPush = 0.05;    // No point moves by more than this many pixels.
constexpr int kStepsForVertex = 1000;  // Charging this much for a vertex also limits the memory.

// A quadratic curve is kept as the cubic that equals it.
struct Piece {
  enum class Kind : std::uint8_t { Move, Line, Curve } kind;
  Vector first, second, to;
};

struct Path {
  double scale;
  std::vector<Piece> pieces;

  Vector ToPixels(const FT_Vector* p) const {
    return {static_cast<double>(p->x) * scale, static_cast<double>(p->y) * -scale};
  }
};

std::vector<Piece> ReadPieces(FT_Outline outline, double scale) {
  // FreeType halves coordinates to find the points between two controls, and that is exact if they are doubled first.
  Path path{scale / 2, {}};
  // With this room the callbacks cannot throw through FreeType's C code.
  path.pieces.reserve(outline.n_points + 2 * outline.n_contours);
  static constexpr auto kStraight = [](Piece::Kind kind, const FT_Vector* to, void* user) {
    Path& into = *static_cast<Path*>(user);
    into.pieces.push_back({kind, {}, {}, into.ToPixels(to)});
    return 0;
  };
  const FT_Outline_Funcs callbacks{
      [](const FT_Vector* to, void* user) { return kStraight(Piece::Kind::Move, to, user); },
      [](const FT_Vector* to, void* user) { return kStraight(Piece::Kind::Line, to, user); },
      [](const FT_Vector* control, const FT_Vector* to, void* user) {
        Path& into = *static_cast<Path*>(user);
        const Vector start = into.pieces.back().to, middle = into.ToPixels(control), end = into.ToPixels(to);
        into.pieces.push_back(
            {Piece::Kind::Curve, middle + (start - middle) * (1.0 / 3), middle + (end - middle) * (1.0 / 3), end});
        return 0;
      },
      [](const FT_Vector* first, const FT_Vector* second, const FT_Vector* to, void* user) {
        Path& into = *static_cast<Path*>(user);
        into.pieces.push_back({Piece::Kind::Curve, into.ToPixels(first), into.ToPixels(second), into.ToPixels(to)});
        return 0;
      },
      1,
      0};
  if (FT_Outline_Decompose(&outline, &callbacks, &path) != 0) throw Failure("its outline is damaged");
  return std::move(path.pieces);
}

// Adds the points between a curve's ends.
void AddInnerPoints(Vector from, const Piece& curve, Loop& loop, Budget& budget) {
  const Vector a = (curve.first - from) * 3, b = (curve.second - curve.first) * 3 - a, c = curve.to - from - a - b;
  const Vector bend_at_start = b * 2, bend_at_end = b * 2 + c * 6;
  const double bend = std::sqrt(std::max(Dot(bend_at_start, bend_at_start), Dot(bend_at_end, bend_at_end)));
  const int count = std::max(1, Ceil(std::sqrt(bend * (1 / (8 * kTolerance)))));
  budget.Spend(std::int64_t{kStepsForVertex} * count);
  const double step = 1.0 / count;
  for (int i = 1; i < count; ++i) {
    const double t = i * step;
    loop.push_back({from + (a + (b + c * t) * t) * t, false, true});
  }
}

// Chords cut inside their curve. On average they lose its curvature times the square of their length over 12, and
// bilinear filtering loses as much again as chords of one pixel. Each point on a curve moves out to make up for both.
void PushOut(Loop& loop) {
  const Vector first = loop.front().at;
  Vector in = first - loop.back().at;
  double in_length = Norm(in);
  bool from_curve = loop.back().curved;
  for (Vertex& vertex : loop) {
    const Vector out = (&vertex == &loop.back() ? first : (&vertex)[1].at) - vertex.at;
    const double out_length = Norm(out), product = in_length * out_length;
    if (from_curve && vertex.curved && !vertex.corner && product > 0) {
      const Vector push =
          (in * out_length - out * in_length) * (kPushShare * (product + 1) / (6 * product * (in_length + out_length)));
      vertex.at = vertex.at + (Dot(push, push) > kMostPush * kMostPush ? push * (kMostPush / Norm(push)) : push);
    }
    in = out;
    in_length = out_length;
    from_curve = vertex.curved;
  }
}

Vector FirstThatMoves(Vector a, Vector b, Vector c) { return a != Vector{} ? a : b != Vector{} ? b : c; }

}  // namespace

Loops Flatten(const FT_Outline& outline, double scale, Budget& budget) {
  Loops loops;
  Loop loop;
  loop.reserve(256);
  Vector pen, first_heading, heading;
  const auto close = [&] {
    if (loop.size() >= 3) {
      loop.front().corner = IsCorner(heading, first_heading);
      PushOut(loop);
      loops.push_back(loop);
    }
    loop.clear();
  };
  for (const Piece& piece : ReadPieces(outline, scale)) {
    const Vector from = pen, chord = piece.to - from;
    pen = piece.to;
    if (piece.kind == Piece::Kind::Move) {
      close();
      continue;
    }
    const bool curved = piece.kind == Piece::Kind::Curve;
    const Vector leaving = curved ? FirstThatMoves(piece.first - from, piece.second - from, chord) : chord;
    if (leaving == Vector{}) continue;
    if (loop.empty()) first_heading = leaving;
    loop.push_back({from, IsCorner(heading, leaving), curved});
    heading = curved ? FirstThatMoves(pen - piece.second, pen - piece.first, chord) : chord;
    if (curved) AddInnerPoints(from, piece, loop, budget);
  }
  close();
  return loops;
}

}  // namespace fontbake::tool::field
