// PNG and TGA, through a copy of stb_image_write that no other file sees.
#include <cstdlib>

#include <libdeflate.h>

#include <fontbake/save.hpp>

#include "picture_checks.hpp"

namespace {

// For stb, which frees the result. libdeflate is both faster and tighter than stb's own compressor.
unsigned char* Deflate(const unsigned char* data, int size, int* packed_size, int /*quality*/) {
  constexpr int kLevel = 1;  // The fastest: compressing is much of a large bake.
  libdeflate_compressor* compressor = libdeflate_alloc_compressor(kLevel);
  if (compressor == nullptr) return nullptr;
  const std::size_t room = libdeflate_zlib_compress_bound(compressor, size);
  auto* packed = static_cast<unsigned char*>(std::malloc(room));
  if (packed != nullptr)
    *packed_size = static_cast<int>(libdeflate_zlib_compress(compressor, data, size, packed, room));
  libdeflate_free_compressor(compressor);
  return packed;
}

}  // namespace

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS Deflate
#define STBIW_CRC32(data, size) libdeflate_crc32(0, data, size)
#include <stb_image_write.h>

namespace fontbake {
namespace {

void Append(void* file, void* data, int size) {
  Bytes& bytes = *static_cast<Bytes*>(file);
  const auto* first = static_cast<const std::uint8_t*>(data);
  bytes.insert(bytes.end(), first, first + size);
}

}  // namespace

Result<Bytes> EncodePng(const Picture& picture) {
  if (std::optional<Error> error = CheckPictureSize(picture.width, picture.height)) return std::move(*error);
  if (picture.kind == PictureKind::Indexed) return EncodePng(ToRgba(picture));
  // No filter, or stb would try all five on each row.
  [[maybe_unused]] static const int filter = stbi_write_force_png_filter = 0;
  Bytes file;
  if (!stbi_write_png_to_func(Append, &file, picture.width, picture.height, picture.channels(), picture.pixels.data(),
                              0)) {
    return MakeError("there is not enough memory to make the PNG");
  }
  return file;
}

Result<Bytes> EncodeTga(const Picture& picture) {
  if (std::optional<Error> error = CheckPictureSize(picture.width, picture.height)) return std::move(*error);
  // Few programs read a TGA of grey with alpha.
  if (picture.kind == PictureKind::Indexed || picture.kind == PictureKind::GreyAlpha) return EncodeTga(ToRgba(picture));
  Bytes file;
  if (!stbi_write_tga_to_func(Append, &file, picture.width, picture.height, picture.channels(),
                              picture.pixels.data())) {
    return MakeError("the TGA could not be made");
  }
  return file;
}

}  // namespace fontbake
