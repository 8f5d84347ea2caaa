// The same outline gives the same distance field, byte for byte, on every machine.
#pragma once

#include <ft2build.h>

#include <fontbake/font.hpp>

#include FT_OUTLINE_H

namespace fontbake::tool {

// Levels 0 to 255 span `range` pixels, which must be 2 or more. The image keeps half of that round the ink, and is
// empty if there is no ink. Msdf has an alpha of 255. `scale` is the pixels in one unit of the outline. Throws a
// Failure that gives only the cause if the outline is damaged, too large or too complex.
GlyphImage MakeField(const FT_Outline& outline, PageKind kind, int range, double scale = 1.0 / 64);

}  // namespace fontbake::tool
