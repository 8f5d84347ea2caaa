// A font prepared for quads, and the four vertices of a glyph.
#pragma once

#include <array>
#include <cstring>
#include <optional>
#include <vector>

#include <fontbake/quads.hpp>

#include "ink_sides.hpp"

namespace fontbake::quads {

// A quad is worked on as one row of words, so that compilers make a few vector operations of it.
inline constexpr int kVertexWords = sizeof(QuadVertex) / 4, kQuadWords = 4 * kVertexWords;
enum Word : std::uint8_t { X, Y, Rgba, U, V };

// A glyph's vertices for a pen at 0, 0, clockwise from the top left, with zeros for their colours.
// It is aligned only as far as malloc aligns: on 32-bit Windows GCC expects 16 bytes of a plain new, and gets 8.
struct alignas(2 * sizeof(void*)) QuadInk {
  float words[kQuadWords];
  std::uint32_t untinted;  // The bits of a Color that are always set: its RGB, if the ink keeps its colours.
  std::uint32_t page;
  std::optional<CrowdedSides> crowded;  // Found when first needed, as text on whole pixels never asks.
};

struct QuadFont {
  explicit QuadFont(const Font& font);

  std::vector<QuadInk> inks;
  std::vector<void*> textures;
  Rect reach;  // Of all inks, from the pen and the line's top.
};

inline std::uint32_t BitsOf(Color color) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, &color, sizeof bits);
  return bits;
}

// `value` in that word of each vertex, and zeros in the rest.
template <class Value>
constexpr std::array<Value, kQuadWords> InEachVertex(Word word, Value value) {
  std::array<Value, kQuadWords> words{};
  for (int i = word; i < kQuadWords; i += kVertexWords) words[i] = value;
  return words;
}

// What the glyphs of one line and colour have in common.
template <bool kScaled>
struct QuadPen {
  void Put(QuadVertex* __restrict quad, const QuadInk& __restrict ink, float x) const {
    constexpr auto kIsX = InEachVertex(X, 1.0F), kIsY = InEachVertex(Y, 1.0F);
    constexpr auto kIsColor = InEachVertex(Rgba, UINT32_MAX);
    for (int i = 0; i < kQuadWords; ++i) {
      const float factor = kScaled ? 1 + (scale_x - 1) * kIsX[i] + (scale_y - 1) * kIsY[i] : 1;
      const float placed = ink.words[i] * factor + y * kIsY[i] + x * kIsX[i];
      std::uint32_t word = 0;
      std::memcpy(&word, &placed, sizeof word);
      word |= color & kIsColor[i];
      std::memcpy(reinterpret_cast<unsigned char*>(quad) + sizeof word * i, &word, sizeof word);
    }
  }

  float y;
  std::uint32_t color;
  float scale_x = 1, scale_y = 1;
};

// The part `shown` of any glyph, at any scale.
void PutCutQuad(QuadVertex* quad, const GlyphBatch& batch, const PlacedGlyph& glyph, Rect shown, std::uint32_t color);

}  // namespace fontbake::quads
