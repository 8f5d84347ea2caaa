// People resize, flip and mix up pages, so the reader checks that a picture is the one that the .fnt was made for.
#pragma once

#include <vector>

#include <fontbake/stored_image.hpp>
#include <fontbake/utf8.hpp>

#include "descriptor.hpp"

namespace fontbake::fnt {

inline bool ShowsInk(char32_t c) { return c > U' ' && !IsSpaceVariant(c) && !IsDefaultIgnorable(c); }

enum class Rows : std::uint8_t { AsStored, Flipped };

// Returns whether at least half of the page's glyphs fit their ink. A glyph fits if its rectangle has ink, and no ink
// runs across the rectangle's edge. A page still passes after it is cropped or gets other art, but not after it is
// scaled.
bool GlyphsFit(const std::vector<Char>& chars, int page, const StoredImage& picture, Rows rows);

}  // namespace fontbake::fnt
