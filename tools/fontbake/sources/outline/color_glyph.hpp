// Emoji and icons have colours of their own.
#pragma once

#include <fontbake/image.hpp>

#include "sources/outline/font_file.hpp"

namespace fontbake::tool {

// Returns whether the glyph is made of COLR version 0 layers.
bool HasLayers(FT_Face face, FT_UInt glyph);

// Returns "COLR version 1" or "SVG" if the glyph has such a picture, which FreeType does not draw. Otherwise returns
// null.
const char* UndrawableFormat(FT_Face face, FT_UInt glyph);

// The bitmap must be FreeType's premultiplied BGRA.
Image ToStraightRgba(const FT_Bitmap& bitmap);

// Returns whether an RGBA image is so nearly of one colour that its alpha alone shows the whole picture.
bool IsOneColor(const Image& image);

}  // namespace fontbake::tool
