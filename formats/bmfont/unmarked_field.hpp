// These functions find out from a distance field's pages what its .fnt does not record.
#pragma once

#include <fontbake/font.hpp>
#include <fontbake/stored_image.hpp>

namespace fontbake::fnt {

// Returns whether the glyph is opaque, and each of red, green and blue differs from the other two somewhere in it. That
// is how a multi-channel field keeps its corners sharp.
bool LooksLikeMsdf(const StoredImage& picture, Rect glyph);

// Whether the glyph has no sharp edge, and fades out as steeply at its foot as at its edge. A blur levels off instead.
bool LooksLikeSdf(const Image& coverage, Rect glyph);

// Turns a field that falls towards the inside, as A-Frame's do, into one that rises. Measures the range if `parts` has
// none. The glyphs' rectangles are as the file gives them.
void SettleUnmarkedField(FontParts& parts);

}  // namespace fontbake::fnt
