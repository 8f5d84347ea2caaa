// Tools put the ink in different channels and on different backgrounds, and few files say which.
#pragma once

#include <optional>

#include <fontbake/image.hpp>
#include <fontbake/load.hpp>
#include <fontbake/stored_image.hpp>

namespace fontbake {

// Returns the coverage in `channel`. If no channel is given, it uses the one that stands out from the background.
// `mostly_blank` is a part of the picture in which more than half of the pixels are background.
Image ToCoverage(StoredImage&& picture, std::optional<InkChannel> channel, Rect mostly_blank);

}  // namespace fontbake
