// The writers of grids and of BMFont pages share these functions.
#pragma once

#include <fontbake/save.hpp>

namespace fontbake {

// Returns a coverage page as engines expect it. The picture has a palette, because Godot 4 refuses grey with alpha.
StoredImage WhiteWithAlpha(const ImageView& page);

void AppendPngChunk(Bytes& file, const char (&type)[5], ByteView data);

Result<Bytes> EncodeImage(const StoredImage& picture, ImageFormat format);

}  // namespace fontbake
