// Every image decoder makes these checks before it allocates memory.
#pragma once

#include <cstdint>
#include <optional>

#include <fontbake/stored_image.hpp>

namespace fontbake {

// A PromisedSize comes from a file's header unchecked, so it may have any value.
struct PromisedSize {
  std::int64_t width = 0, height = 0;
};

bool IsBmp(ByteView file);
PromisedSize PromisedBmpSize(ByteView file);

std::optional<Error> CheckImageSize(std::int64_t width, std::int64_t height);

inline std::optional<Error> CheckCellFits(Size cell, Size image) {
  if (cell.width >= 1 && cell.height >= 1 && cell.width <= image.width && cell.height <= image.height) {
    return std::nullopt;
  }
  return MakeError("a cell of %d x %d does not fit its image of %d x %d", cell.width, cell.height, image.width,
                   image.height);
}

// Returns the number of pixels that an image's header gives, without decoding it. Returns 0 if the header is cut short
// or is past the limits.
std::uint64_t PromisedPixels(ByteView file);

// Refuses a picture of one colour. That is what is left of white glyphs that have lost their alpha.
std::optional<Error> CheckNotBlank(const StoredImage& picture);

Error CutShort(const char* format_name);

}  // namespace fontbake
