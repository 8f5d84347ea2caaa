// What the writers of grids and of BMFont pages share.
#pragma once

#include <fontbake/save.hpp>

namespace fontbake {

// A coverage page as engines expect it.
Picture WhiteWithAlpha(const Image& page);

Result<Bytes> EncodePicture(const Picture& picture, ImageFormat format);

}  // namespace fontbake
