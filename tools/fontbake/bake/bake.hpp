// A bake takes a source font through the effects and the arrangement, all in memory.
#pragma once

#include "sources/outline/bake_options.hpp"

namespace fontbake::tool {

// Returns the paths of the pictures that --icon names. Throws UsageError for a malformed --icon.
std::vector<std::string> IconPaths(const BakeOptions& options);

// The report gets the face, the size, the glyphs that limit it, and the characters that the font lacks.
Font BakeGrid(const BakeOptions& options, Report& report);

// Returns loose glyphs with their kerning, ready to be packed. The options must have a size.
GlyphSet BakeGlyphs(const BakeOptions& options, Report& report);

}  // namespace fontbake::tool
