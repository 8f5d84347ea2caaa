// This repacks a font for the GS, in as few pages as possible. It keeps only the ink, with a blank texel round each
// glyph.
#pragma once

#include <vector>

#include <fontbake/ps2.hpp>

#include "gs.hpp"

namespace fontbake::ps2 {

// A Sprite has all that drawing needs of an ink.
struct Sprite {
  std::uint16_t u, v, width, height;
  std::int16_t left, top;
  bool keeps_color;
};

class TextureLayout {
 public:
  TextureLayout(const Font& font, Ps2Depth depth);

  bool fits() const { return size.width <= kMaxTextureSide && size.height <= kMaxTextureSide; }
  int pitch() const { return size.width * format->bits / 8; }

  // Returns the texture's rows, followed by the palette in the GS's order. The font must fit a texture.
  std::vector<std::uint8_t> Paint(const Font& font) const;

  const TextureFormat* format;
  Size size;
  int pages = 0;
  bool has_colored_ink = false;
  int palette_block = 0;        // The block is counted from the start of the first page.
  std::vector<Sprite> sprites;  // The index is an InkIndex.
};

}  // namespace fontbake::ps2
