// Whether a picture is the page that a .fnt's rectangles were made for.
#pragma once

#include <vector>

#include <fontbake/stored_image.hpp>
#include <fontbake/utf8.hpp>

#include "descriptor.hpp"

namespace fontbake::fnt {

inline bool ShowsInk(char32_t c) { return c > U' ' && !IsSpaceVariant(c) && !IsDefaultIgnorable(c); }

enum class Rows : std::uint8_t { AsStored, Flipped };

// Whether at least half of the page's glyphs frame their ink: some lies in the rectangle, and none runs on out of it.
// That still holds once a page is cropped or has other art added, but not once it is scaled.
bool GlyphsFit(const std::vector<Char>& chars, int page, const StoredImage& picture, Rows rows);

}  // namespace fontbake::fnt
