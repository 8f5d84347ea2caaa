#pragma once

#include "effects/effect_options.hpp"

namespace fontbake::tool {

// Transparent pixels become white, so they leave the glyph's colour as it is. Throws a Failure that names the file.
Texture ReadTexture(const std::string& path);

}  // namespace fontbake::tool
