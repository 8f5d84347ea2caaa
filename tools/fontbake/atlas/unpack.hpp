// Taking a Font apart, so that its glyphs can be arranged anew.
#pragma once

#include <cstdint>

#include "atlas/glyph_set.hpp"

namespace fontbake::tool {

enum class Layers : std::uint8_t {
  Both,      // As the one bitmap that the font's outline_kind describes.
  FillOnly,  // Without the outline.
};

// White ink without an outline becomes coverage, whatever its page is.
GlyphSet Unpack(const Font& font, Layers layers);

}  // namespace fontbake::tool
