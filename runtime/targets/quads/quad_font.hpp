// A font prepared for quads, and the four vertices of a glyph.
#pragma once

#include <cstring>
#include <vector>

#include <fontbake/quads.hpp>

namespace fontbake::quads {

struct Float2 {
  float x, y;
};

// Corners go clockwise from the top left.
struct QuadInk {
  Float2 corners[4];  // From the pen and the line's top.
  Float2 texels[4];
  std::uint32_t untinted;  // The bits of a Color that are always set: its RGB, if the ink keeps its colours.
  std::uint32_t page;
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

// In pieces of eight bytes, which compilers keep in one register each.
template <bool kScaled>
void PutQuad(QuadVertex* quad, const QuadInk& ink, const PlacedGlyph& glyph, Float2 scale, std::uint32_t color) {
  const Float2 pen{static_cast<float>(glyph.x), static_cast<float>(glyph.y)};
  for (int i = 0; i < 4; ++i) {
    const Float2 corner = kScaled ? Float2{ink.corners[i].x * scale.x, ink.corners[i].y * scale.y} : ink.corners[i];
    const Float2 position{pen.x + corner.x, pen.y + corner.y};
    auto* const vertex = reinterpret_cast<unsigned char*>(quad + i);
    std::memcpy(vertex + offsetof(QuadVertex, x), &position, sizeof position);
    std::memcpy(vertex + offsetof(QuadVertex, color), &color, sizeof color);
    std::memcpy(vertex + offsetof(QuadVertex, u), &ink.texels[i], sizeof(Float2));
  }
}

// The part `shown` of a glyph that the clip rectangle cuts.
void PutCutQuad(QuadVertex* quad, const GlyphBatch& batch, const PlacedGlyph& glyph, Rect shown, std::uint32_t color);

}  // namespace fontbake::quads
