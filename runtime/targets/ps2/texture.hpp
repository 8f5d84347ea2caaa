// A font repacked for the GS: its ink alone, with a blank texel round each glyph, in as few pages as it takes.
#pragma once

#include <vector>

#include <fontbake/ps2.hpp>

#include "gs.hpp"

namespace fontbake::ps2 {

// All that drawing needs of an ink.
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

  // The texture's rows, followed by the palette as the GS wants it. It must fit.
  std::vector<std::uint8_t> Paint(const Font& font) const;

  const TextureFormat* format;
  Size size;
  int pages = 0;
  bool has_colored_ink = false;
  int palette_block = 0;        // From the start of the first page.
  std::vector<Sprite> sprites;  // By InkIndex.
};

}  // namespace fontbake::ps2
