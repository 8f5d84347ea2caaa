// Taking a Font apart, so that its glyphs can be arranged anew.
#pragma once

#include <cstdint>

#include "arrange/glyph_set.hpp"

namespace fontbake::tool {

enum class Layers : std::uint8_t {
  Both,            // As the one bitmap that the font's outline_kind describes.
  NoPlainOutline,  // A baked one stays, since the fill under its own layer lacks its soft edges.
};

// White ink without an outline becomes coverage, whatever its page is.
GlyphSet Unpack(const Font& font, Layers layers);

// The fill, whose rectangle in a baked font also takes in the rest of the picture.
Ink WholeInk(const Font& font, const Glyph& glyph);

}  // namespace fontbake::tool
