// A QuadPen writes the four vertices of a glyph.
#pragma once

#include <algorithm>
#include <cstring>
#include <functional>
#include <utility>

#include "../../hints.hpp"
#include "quad_font.hpp"

namespace fontbake::quads {

// A quad is five vectors of four words. The compiler's own vector types give the best code, but on a CPU without
// vectors GCC warns about every function that returns one.
#if defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON))
using FourFloats = float __attribute__((vector_size(16)));
using FourWords = std::uint32_t __attribute__((vector_size(16)));
using FourInts = std::int32_t __attribute__((vector_size(16)));
#else
template <class Number>
struct Four {
  template <class Operation>
  Four With(Four other, Operation operation) const {
    for (int i = 0; i < 4; ++i) other.lanes[i] = operation(lanes[i], other.lanes[i]);
    return other;
  }
  Four operator+(Four other) const { return With(other, std::plus()); }
  Four operator*(Four other) const { return With(other, std::multiplies()); }
  Four operator|(Four other) const { return With(other, std::bit_or()); }
  Number operator[](int lane) const { return lanes[lane]; }

  Number lanes[4];
};
using FourFloats = Four<float>;
using FourWords = Four<std::uint32_t>;
using FourInts = Four<std::int32_t>;
#endif

template <class To, class From>
FONTBAKE_INLINE To BitCast(From from) {
  To to;
  std::memcpy(&to, &from, sizeof to);
  return to;
}

FONTBAKE_INLINE FourFloats ToFloats(FourInts ints) {
  const auto lane = [ints](int i) { return static_cast<float>(ints[i]); };
  return FourFloats{lane(0), lane(1), lane(2), lane(3)};
}

// One pen serves all glyphs that have its colour and its scale.
template <bool kScaled>
class QuadPen {
 public:
  explicit QuadPen(std::uint32_t color, Size scale = {1, 1})
      : scale_(ToFloats(FourInts{scale.width, scale.height, 1, 1})), color_{0, 0, color, 0} {}

  // `pen` has the glyph's x and y, and two zeros.
  FONTBAKE_INLINE void Put(QuadVertex* quad, const QuadInk& ink, FourFloats pen) const {
    PutVectors(reinterpret_cast<char*>(quad), ink, pen, std::make_index_sequence<kVertexWords>());
  }

 private:
  // Returns the quad's vector number `kVector`, if each vertex has `words`. U and V share a lane.
  template <std::size_t kVector, class Vector>
  static FONTBAKE_INLINE Vector Spread(Vector words) {
    constexpr auto kLane = [](std::size_t i) { return std::min<int>((4 * kVector + i) % kVertexWords, U); };
    const auto bits = BitCast<FourWords>(words);
    return BitCast<Vector>(FourWords{bits[kLane(0)], bits[kLane(1)], bits[kLane(2)], bits[kLane(3)]});
  }

  template <std::size_t kVector>
  FONTBAKE_INLINE void PutVector(char* quad, const QuadInk& ink, FourFloats pen) const {
    FourFloats words;
    std::memcpy(&words, ink.words + 4 * kVector, sizeof words);
    if constexpr (kScaled) words = words * Spread<kVector>(scale_);
    auto bits = BitCast<FourWords>(words + Spread<kVector>(pen));
    if constexpr (kVector != 2) bits = bits | Spread<kVector>(color_);  // The middle vector has no colour.
    std::memcpy(quad + kVector * sizeof bits, &bits, sizeof bits);
  }

  template <std::size_t... kVectors>
  FONTBAKE_INLINE void PutVectors(char* quad, const QuadInk& ink, FourFloats pen,
                                  std::index_sequence<kVectors...> /*all*/) const {
    (PutVector<kVectors>(quad, ink, pen), ...);
  }

  FourFloats scale_;
  FourWords color_;
};

}  // namespace fontbake::quads
