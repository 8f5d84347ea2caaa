// This puts any Font into the shape of a BMFont: one bitmap for each glyph, on pages of one size and kind.
#pragma once

#include <fontbake/font.hpp>

namespace fontbake::fnt {

// A font that already has one bitmap for each glyph, on like pages, is returned unchanged. Any other font is flattened,
// and its glyphs are set out in rows.
Result<Font> WithOneBitmapEach(const Font& font);

}  // namespace fontbake::fnt
