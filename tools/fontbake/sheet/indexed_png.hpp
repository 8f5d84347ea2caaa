// The palette indices of a PNG, which its decoder turns into colours.
#pragma once

#include <fontbake/picture.hpp>

namespace fontbake::tool {

// As DecodePicture, but a PNG with a palette comes out Indexed, at twice the cost. Throws.
Picture DecodeKeepingIndices(Bytes file);

}  // namespace fontbake::tool
