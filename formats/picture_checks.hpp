// What every image decoder checks before it sets memory aside.
#pragma once

#include <cstdint>
#include <optional>

#include <fontbake/picture.hpp>

namespace fontbake {

bool IsBmp(ByteView file);

// Against limits.hpp.
std::optional<Error> CheckPictureSize(std::int64_t width, std::int64_t height);

// For a file that ends before what its header promises.
Error CutShort(const char* format_name);

}  // namespace fontbake
