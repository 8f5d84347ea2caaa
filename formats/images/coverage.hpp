// Finding the ink in a picture.
#pragma once

#include <optional>

#include <fontbake/image.hpp>
#include <fontbake/load.hpp>
#include <fontbake/stored_image.hpp>

namespace fontbake {

// The coverage in `channel` or, without one, in the channel that stands out from the background. `mostly_blank` is
// a part of the picture in which more than half of the pixels are background.
Image ToCoverage(StoredImage&& picture, std::optional<InkChannel> channel, Rect mostly_blank);

}  // namespace fontbake
