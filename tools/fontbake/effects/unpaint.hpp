// A format with one channel needs the plain shapes back from glyphs that have been painted.
#pragma once

#include <span>

#include "arrange/glyph_set.hpp"

namespace fontbake::tool {

// Turns each glyph into the coverage of its fill. Where a file has merged the layers, alpha alone would make one blot
// of a letter and its outline or shadow, so these are told apart by colour. Letters with a texture keep their alpha.
// `baked` says that the glyphs are as OutlineKind::Baked describes.
void Unpaint(std::span<LooseGlyph> glyphs, bool baked);

}  // namespace fontbake::tool
