// A grid is an image of 16 x 16 cells. Its widths and its code page are in files beside it.
#pragma once

#include <string>

#include <fontbake/load.hpp>
#include <fontbake/stored_image.hpp>

#include "../file_source.hpp"

namespace fontbake {

// The caller picks the decoder, which decides the image readers that get linked.
using ImageDecoder = Result<StoredImage> (*)(ByteView file);

// `image` is the content of `path`.
Result<Font> ReadGrid(const FileSource& source, const std::string& path, ByteView image, ImageDecoder decode,
                      const LoadOptions& options);

}  // namespace fontbake
