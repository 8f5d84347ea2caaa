// What the writers of grids and of BMFont pages share.
#pragma once

#include <fontbake/save.hpp>

namespace fontbake {

// A coverage page as engines expect it. It has a palette, since Godot 4 refuses grey with alpha.
StoredImage WhiteWithAlpha(const ImageView& page);

void AppendPngChunk(Bytes& file, const char (&type)[5], ByteView data);

Result<Bytes> EncodeImage(const StoredImage& picture, ImageFormat format);

}  // namespace fontbake
