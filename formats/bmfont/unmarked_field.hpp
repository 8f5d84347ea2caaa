// What a distance field's pages show, where its .fnt does not record it.
#pragma once

#include <fontbake/font.hpp>
#include <fontbake/stored_image.hpp>

namespace fontbake::fnt {

// Whether the glyph is opaque, and red, green and blue each stand apart from the other two somewhere in it. That is how
// a multi-channel field keeps a corner sharp.
bool LooksLikeMsdf(const StoredImage& picture, Rect glyph);

// Turns a field that falls towards the inside, as A-Frame's do, into one that rises. Measures the range if `parts` has
// none. The glyphs' rectangles are as the file gives them.
void SettleUnmarkedField(FontParts& parts);

}  // namespace fontbake::fnt
