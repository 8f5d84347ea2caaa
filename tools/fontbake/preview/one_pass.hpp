// --one-pass shows a BMFont as it looks in engines that lack fontbake's runtime.
#pragma once

#include <fontbake/font.hpp>

namespace fontbake::tool {

// Each glyph is one picture again, with its outline in it, and the text's colour multiplies all of it. `font` must
// have been read from a BMFont, where a glyph's layers have the same place in pages of the same size.
Font WithWholeGlyphs(const Font& font);

}  // namespace fontbake::tool
