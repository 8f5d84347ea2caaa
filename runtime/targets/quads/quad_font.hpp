// This prepares a font for quads, and writes the four vertices of a glyph.
#pragma once

#include <array>
#include <cstring>
#include <functional>
#include <optional>
#include <vector>

#include <fontbake/quads.hpp>

#include "ink_sides.hpp"

namespace fontbake::quads {

inline constexpr int kVertexWords = sizeof(QuadVertex) / 4, kQuadWords = 4 * kVertexWords;
enum Word : std::uint8_t { X, Y, Rgba, U, V };

// A QuadInk has a glyph's vertices for a pen at 0, 0, clockwise from the top left, with zeros for their colours. It is
// aligned only as far as malloc aligns, because on 32-bit Windows GCC expects 16 bytes from a plain new, and gets 8.
struct alignas(2 * sizeof(void*)) QuadInk {
  float words[kQuadWords];
  std::uint32_t untinted;  // These bits of the Color are always set. They are its RGB if the ink keeps its own colours.
  std::int16_t left, right;  // Of the ink, from the pen.
  std::uint16_t page;
  std::uint8_t vertex_count;            // 0 if it is empty.
  std::optional<CrowdedSides> crowded;  // This is found when it is first needed. Text on whole pixels never needs it.
};

struct QuadFont {
  explicit QuadFont(const Font& font);

  std::vector<QuadInk> inks;
  std::vector<void*> textures;
  // For fills, outlines and hollows: one of the inks, if all of them have its page and keep their colours as it does.
  std::array<const QuadInk*, 3> alike{};
  Rect reach;  // This is the rectangle round all inks, relative to the pen and the line's top.
};

inline std::uint32_t BitsOf(Color color) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, &color, sizeof bits);
  return bits;
}

// A vertex's first four words. Where the compiler has vectors of its own, it is not left to find them.
#ifdef __GNUC__
using FourFloats = float __attribute__((vector_size(16)));
using FourWords = std::uint32_t __attribute__((vector_size(16)));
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

  Number lanes[4];
};
using FourFloats = Four<float>;
using FourWords = Four<std::uint32_t>;
#endif

// This holds what the glyphs of one line and one colour have in common.
template <bool kScaled>
class QuadPen {
 public:
  QuadPen(float y, std::uint32_t color, float scale_x = 1, float scale_y = 1)
      : y_(y), scale_x_(scale_x), scale_y_(scale_y), color_(color) {}

  void Put(QuadVertex* quad, const QuadInk& ink, float x) const {
    const auto put = [&, pen = FourFloats{x, y_, 0, 0}](int vertex) {
      const float* const words = ink.words + vertex * kVertexWords;
      FourFloats corner;
      std::memcpy(&corner, words, sizeof corner);
      if constexpr (kScaled) corner = corner * FourFloats{scale_x_, scale_y_, 1, 1};
      corner = corner + pen;
      FourWords bits;
      std::memcpy(&bits, &corner, sizeof bits);
      bits = bits | FourWords{0, 0, color_, 0};
      std::memcpy(static_cast<void*>(quad + vertex), &bits, sizeof bits);
      quad[vertex].v = words[V];
    };
    put(0), put(1), put(2), put(3);
  }

 private:
  float y_, scale_x_, scale_y_;
  std::uint32_t color_;
};

// Writes the quad for the part `shown` of any glyph, at any scale.
void PutCutQuad(QuadVertex* quad, const GlyphBatch& batch, const PlacedGlyph& glyph, Rect shown, std::uint32_t color);

}  // namespace fontbake::quads
