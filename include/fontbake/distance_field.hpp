// Distance-field fonts on targets that draw pixels. QuadTarget takes them as they are, for a shader.
#pragma once

#include <fontbake/font.hpp>

namespace fontbake {

// The font as smooth coverage at its own size. One that is no distance field comes back as it is.
Result<Font> ResolveDistanceField(const Font& font);

}  // namespace fontbake
