// What every image decoder checks before it sets memory aside.
#pragma once

#include <cstdint>
#include <optional>

#include <fontbake/stored_image.hpp>

namespace fontbake {

// As a file's header has it: not yet checked.
struct PromisedSize {
  std::int64_t width = 0, height = 0;
};

bool IsBmp(ByteView file);
PromisedSize PromisedBmpSize(ByteView file);

// Against limits.hpp.
std::optional<Error> CheckImageSize(std::int64_t width, std::int64_t height);

// Of any format, without decoding. 0 if the header is not whole or is past the limits.
std::uint64_t PromisedPixels(ByteView file);

// For a picture of one colour, which is what is left of white glyphs that have lost their alpha.
std::optional<Error> CheckNotBlank(const StoredImage& picture);

// For a file that ends before what its header promises.
Error CutShort(const char* format_name);

}  // namespace fontbake
