// A BMFont has one bitmap for each glyph, on pages of one size and kind. Not every Font has that shape.
#pragma once

#include <fontbake/font.hpp>

namespace fontbake::fnt {

// A font that already has the shape of a BMFont is returned unchanged. Any other font is flattened, and its glyphs are
// set out in rows.
Result<Font> WithOneBitmapEach(const Font& font);

}  // namespace fontbake::fnt
