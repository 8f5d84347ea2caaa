// These functions find out from a distance field's pages what its .fnt does not record.
#pragma once

#include <fontbake/font.hpp>
#include <fontbake/stored_image.hpp>

namespace fontbake::fnt {

// Returns whether the glyph is opaque, and each of red, green and blue differs from the other two somewhere in it. That
// is how a multi-channel field keeps its corners sharp.
bool LooksLikeMsdf(const StoredImage& picture, Rect glyph);

// Returns whether the glyph has no sharp edge, and fades as steeply far from its edge as near it. A blurred glyph fails
// that test, because a blur levels off.
bool LooksLikeSdf(const Image& coverage, Rect glyph);

// Turns a field that falls towards the inside, as A-Frame's do, into one that rises. Measures the range if `parts` has
// none. The glyphs' rectangles must not have been trimmed yet.
void SettleUnmarkedField(FontParts& parts);

}  // namespace fontbake::fnt
