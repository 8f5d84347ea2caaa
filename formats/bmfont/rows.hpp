// Any Font in the shape that a BMFont has: one bitmap a glyph, on pages of one size and kind.
#pragma once

#include <fontbake/font.hpp>

namespace fontbake::fnt {

// A font that has that shape comes back as it is. Any other is flattened, and its glyphs are set out in rows.
Result<Font> WithOneBitmapEach(const Font& font);

}  // namespace fontbake::fnt
