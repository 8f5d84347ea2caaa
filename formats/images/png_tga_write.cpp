// PNG is written with libdeflate, because stb writes no palettes. TGA is written with a private copy of stb.
#include <cstring>
#include <memory>

#include <libdeflate.h>

#include "checks.hpp"
#include "page_write.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace fontbake {
namespace {

void Append(void* file, void* data, int size) {
  Bytes& bytes = *static_cast<Bytes*>(file);
  const auto* first = static_cast<const std::uint8_t*>(data);
  bytes.insert(bytes.end(), first, first + size);
}

void AppendBig(Bytes& bytes, std::size_t value) {
  for (int shift = 24; shift >= 0; shift -= 8) bytes.push_back(static_cast<std::uint8_t>(value >> shift));
}

void AppendPalette(Bytes& file, const std::vector<Color>& palette) {
  Bytes colors, alphas;
  for (const Color color : palette) {
    colors.insert(colors.end(), {color.r, color.g, color.b});
    alphas.push_back(color.a);
  }
  AppendPngChunk(file, "PLTE", colors);
  AppendPngChunk(file, "tRNS", alphas);
}

}  // namespace

void AppendPngChunk(Bytes& file, const char (&type)[5], ByteView data) {
  AppendBig(file, data.size);
  file.insert(file.end(), type, type + 4);
  file.insert(file.end(), data.data, data.data + data.size);
  AppendBig(file, libdeflate_crc32(0, &file[file.size() - data.size - 4], data.size + 4));
}

Result<Bytes> EncodePng(const StoredImage& picture) {
  if (std::optional<Error> error = CheckImageSize(picture.width, picture.height)) return std::move(*error);
  // Compressing takes much of a large bake's time, so the fastest level is used.
  constexpr int kLevel = 1;
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(kLevel), libdeflate_free_compressor);
  if (compressor == nullptr) return MakeError(ErrorCode::TooLarge, "there is not enough memory to make the PNG");

  // Each row starts with the number of its filter, which stays 0 for no filter.
  const std::size_t pitch = static_cast<std::size_t>(picture.width) * picture.channels();
  Bytes rows((pitch + 1) * picture.height);
  for (int y = 0; y < picture.height; ++y) std::memcpy(&rows[y * (pitch + 1) + 1], &picture.pixels[y * pitch], pitch);
  const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), rows.size());
  // The buffer is not zeroed, so its unused end costs nothing.
  const std::unique_ptr<std::uint8_t[]> packed(new std::uint8_t[room]);
  const std::size_t size = libdeflate_zlib_compress(compressor.get(), rows.data(), rows.size(), packed.get(), room);
  rows = Bytes();

  constexpr std::uint8_t kColorTypes[] = {3, 0, 4, 2, 6};  // The index is a ColorType.
  Bytes header, file{0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
  file.reserve(size + 2048);
  AppendBig(header, picture.width);
  AppendBig(header, picture.height);
  for (const int byte : {8, int{kColorTypes[static_cast<int>(picture.kind)]}, 0, 0, 0}) header.push_back(byte);
  AppendPngChunk(file, "IHDR", header);
  if (picture.kind == ColorType::Indexed) AppendPalette(file, picture.palette);
  AppendPngChunk(file, "IDAT", {packed.get(), size});
  AppendPngChunk(file, "IEND", {});
  return file;
}

Result<Bytes> EncodeTga(const StoredImage& picture) {
  if (std::optional<Error> error = CheckImageSize(picture.width, picture.height)) return std::move(*error);
  // Few programs read a TGA of grey with alpha.
  if (picture.kind == ColorType::Indexed || picture.kind == ColorType::GreyAlpha) return EncodeTga(ToRgba(picture));
  Bytes file;
  if (!stbi_write_tga_to_func(Append, &file, picture.width, picture.height, picture.channels(),
                              picture.pixels.data())) {
    return MakeError("the TGA could not be made");
  }
  return file;
}

StoredImage WhiteWithAlpha(const ImageView& page) {
  StoredImage picture{page.width, page.height, ColorType::Indexed, Bytes(page.pixels.begin(), page.pixels.end()), {}};
  for (int alpha = 0; alpha < 256; ++alpha) picture.palette.emplace_back(255, 255, 255, alpha);
  return picture;
}

Result<Bytes> EncodeImage(const StoredImage& picture, ImageFormat format) {
  if (format == ImageFormat::Bmp) return EncodeBmp(picture);
  return format == ImageFormat::Png ? EncodePng(picture) : EncodeTga(picture);
}

}  // namespace fontbake
