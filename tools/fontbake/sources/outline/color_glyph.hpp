// Glyphs that have colours of their own: emoji and icons.
#pragma once

#include <fontbake/image.hpp>

#include "sources/outline/font_file.hpp"

namespace fontbake::tool {

// Whether the glyph is made of COLR version 0 layers.
bool HasLayers(FT_Face face, FT_UInt glyph);

// "COLR version 1" or "SVG" if the glyph has such a picture, which FreeType does not draw; otherwise null.
const char* UndrawableFormat(FT_Face face, FT_UInt glyph);

// From FreeType's premultiplied BGRA.
Image ToStraightRgba(const FT_Bitmap& bitmap);

// Whether RGBA is so nearly of one colour that its alpha alone shows all of the picture.
bool IsOneColor(const Image& image);

}  // namespace fontbake::tool
