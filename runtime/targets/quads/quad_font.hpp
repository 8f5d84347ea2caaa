// A QuadFont has each glyph's vertices ready, so that drawing only moves and colours them.
#pragma once

#include <array>
#include <cstring>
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

// Writes the quad for the part `shown` of any glyph, at any scale.
void PutCutQuad(QuadVertex* quad, const GlyphBatch& batch, const PlacedGlyph& glyph, Rect shown, std::uint32_t color);

}  // namespace fontbake::quads
