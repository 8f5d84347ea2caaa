// PNG and TGA are read with a private copy of stb_image. stb trusts the sizes in a file, and treats missing bytes as
// zeros. So we first check that the file is whole.
#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdlib>
#include <cstring>

#include <fontbake/limits.hpp>
#include <fontbake/stored_image.hpp>

#include "../little_endian.hpp"
#include "checks.hpp"

#ifdef FONTBAKE_READ_PNG
namespace {

// stb inflates a PNG into a block of about the picture's size, and doubles that for as long as the data goes on, which
// can be a thousand times the file's size. So each block records how far it may grow.
struct alignas(std::max_align_t) BlockHeader {
  std::size_t most;
};

void* Resize(BlockHeader* old, std::size_t size, std::size_t most) {
  auto* header = size <= most ? static_cast<BlockHeader*>(std::realloc(old, sizeof *old + size)) : nullptr;
  if (header == nullptr) return nullptr;
  header->most = most;
  return header + 1;
}

BlockHeader* HeaderOf(void* block) { return block != nullptr ? static_cast<BlockHeader*>(block) - 1 : nullptr; }

void* Allocate(std::size_t size) { return Resize(nullptr, size, 4 * size + 65536); }

// A block that is reallocated from null is the one in which stb gathers the file's own bytes.
void* Reallocate(void* block, std::size_t size) {
  return Resize(HeaderOf(block), size, block != nullptr ? HeaderOf(block)->most : 2 * fontbake::kMaxFileBytes);
}

}  // namespace

#define STBI_MALLOC Allocate
#define STBI_REALLOC Reallocate
#define STBI_FREE(block) std::free(HeaderOf(block))
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_FAILURE_STRINGS
#define STBI_NO_THREAD_LOCALS
#if defined(__GNUC__) && !defined(__clang__)
// GCC cannot see that stb never uses its file callbacks when it reads from memory.
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
// GCC cannot see that a PNG with a transparent colour has at most three channels.
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#endif
#include <stb_image.h>
#endif

namespace fontbake {
namespace {

constexpr std::size_t kTgaHeaderBytes = 18, kPngHeaderBytes = 33;
constexpr int kTgaRleFlag = 8;

bool IsPng(ByteView file) { return file.size >= 4 && std::memcmp(file.data, "\x89PNG", 4) == 0; }

// TGA has no signature, but few values are valid in its header.
bool IsTga(ByteView file) {
  if (file.size < kTgaHeaderBytes) return false;
  const int has_palette = file.data[1], type = file.data[2] & ~kTgaRleFlag, bits = file.data[16];
  return has_palette <= 1 && type >= 1 && type <= 3 &&
         (bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32);
}

std::uint32_t ReadBig32(const std::uint8_t* p) { return std::uint32_t{p[0]} << 24 | p[1] << 16 | p[2] << 8 | p[3]; }

PromisedSize PromisedSizeOf(ByteView file) {
  if (IsBmp(file)) return PromisedBmpSize(file);
  if (IsPng(file) && file.size >= kPngHeaderBytes) return {ReadBig32(file.data + 16), ReadBig32(file.data + 20)};
  if (IsTga(file)) return {ReadLittle(file.data + 12, 2), ReadLittle(file.data + 14, 2)};
  return {};
}

#ifdef FONTBAKE_READ_PNG

constexpr std::size_t kPngSignatureBytes = 8, kPngChunkFrameBytes = 12, kPngDepthAt = 24, kPngColorTypeAt = 25;

std::optional<Error> CheckPng(ByteView file) {
  constexpr std::size_t kBestDeflateRatio = 1032;
  if (file.size < kPngHeaderBytes) return CutShort("PNG");
  if (std::memcmp(file.data + 12, "IHDR", 4) != 0) {
    return MakeError("the PNG file is damaged, or is Xcode's own kind; save the image again");
  }
  const auto [width, height] = PromisedSizeOf(file);
  if (std::optional<Error> error = CheckImageSize(width, height)) return error;
  if (static_cast<std::uint64_t>(width * height) * file.data[kPngDepthAt] / 8 / kBestDeflateRatio > file.size)
    return CutShort("PNG");
  std::uint64_t at = kPngSignatureBytes;
  for (; at + kPngChunkFrameBytes <= file.size; at += kPngChunkFrameBytes + std::uint64_t{ReadBig32(file.data + at)}) {
    if (std::memcmp(file.data + at + 4, "IEND", 4) == 0) return std::nullopt;
  }
  return CutShort("PNG");
}

std::optional<Error> CheckTga(ByteView file) {
  const auto [width, height] = PromisedSizeOf(file);
  if (std::optional<Error> error = CheckImageSize(width, height)) return error;
  const auto area = static_cast<std::size_t>(width * height);
  const std::size_t pixel_bytes = (file.data[16] + 7) / 8;
  const std::size_t palette_bytes = file.data[1] * ReadLittle(file.data + 5, 2) * ((file.data[7] + 7U) / 8);
  std::size_t at = kTgaHeaderBytes + file.data[0] + palette_bytes;
  if ((file.data[2] & kTgaRleFlag) == 0) {
    at += area * pixel_bytes;
  } else {
    for (std::size_t pixels = 0; pixels < area;) {
      if (at >= file.size) return CutShort("TGA");
      const std::size_t count = (file.data[at] & 127) + 1;
      at += 1 + (file.data[at] > 127 ? 1 : count) * pixel_bytes;
      pixels += count;
    }
  }
  if (at > file.size) return CutShort("TGA");
  return std::nullopt;
}

Result<StoredImage> CallStb(ByteView file, const char* format_name) {
  StoredImage picture;
  int channels = 0;
  errno = 0;  // errno is the only sign of why stb fails, because stb's own reasons would need a global.
  stbi_uc* pixels =
      stbi_load_from_memory(file.data, static_cast<int>(file.size), &picture.width, &picture.height, &channels, 0);
  if (pixels == nullptr && errno == ENOMEM)
    return MakeError(ErrorCode::TooLarge, "out of memory while reading the image");
  if (pixels == nullptr) return MakeError("the %s file is damaged; save the image again", format_name);
  picture.kind = static_cast<ColorType>(channels);
  picture.pixels.assign(pixels, pixels + static_cast<std::size_t>(picture.width) * picture.height * channels);
  stbi_image_free(pixels);
  return picture;
}

// stb would expand each index to four bytes. So it gets a copy of the file whose header says that the pixels are greys.
// That works because stb checks no CRC. The file must have passed CheckPng.
Result<StoredImage> DecodeIndexedPng(ByteView file) {
  Bytes grey(file.data, file.data + kPngHeaderBytes);
  grey.reserve(file.size);
  grey[kPngColorTypeAt] = 0;
  ByteView colors, alphas;
  for (const std::uint8_t* chunk = file.data + kPngSignatureBytes;;) {
    const ByteView body(chunk + 8, ReadBig32(chunk));
    const auto is = [chunk](const char* type) { return std::memcmp(chunk + 4, type, 4) == 0; };
    if (is("IEND")) {
      grey.insert(grey.end(), chunk, chunk + kPngChunkFrameBytes);
      break;
    }
    const std::uint8_t* next = chunk + kPngChunkFrameBytes + body.size;
    if (is("PLTE")) colors = body;
    if (is("tRNS")) alphas = body;
    if (is("IDAT")) grey.insert(grey.end(), chunk, next);
    chunk = next;
  }
  const int bits = file.data[kPngDepthAt];
  if (colors.size < 3 || bits > 8) return MakeError("the PNG file is damaged; save the image again");
  Result<StoredImage> picture = CallStb(grey, "PNG");
  if (!picture) return picture;
  picture->kind = ColorType::Indexed;
  picture->palette.assign(256, Color(0, 0, 0));
  for (std::size_t i = 0; i < std::min<std::size_t>(256, colors.size / 3); ++i) {
    const std::uint8_t* rgb = colors.data + 3 * i;
    picture->palette[i] = Color(rgb[0], rgb[1], rgb[2], i < alphas.size ? alphas.data[i] : 255);
  }
  // stb widens a grey of under 8 bits by repeating its bits, so the index is in the top ones.
  if (bits < 8) {
    for (std::uint8_t& index : picture->pixels) index >>= 8 - bits;
  }
  return picture;
}

Result<StoredImage> DecodeWithStb(ByteView file, const char* format_name) {
  constexpr int kIndexedColorType = 3;
  if (file.size > kMaxFileBytes)
    return MakeError(ErrorCode::TooLarge, "the file is past the limit of %d MiB", int{kMaxFileBytes >> 20});
  if (std::optional<Error> error = IsPng(file) ? CheckPng(file) : CheckTga(file)) return std::move(*error);
  if (IsPng(file) && file.data[kPngColorTypeAt] == kIndexedColorType) return DecodeIndexedPng(file);
  return CallStb(file, format_name);
}

#else

Result<StoredImage> DecodeWithStb(ByteView /*file*/, const char* format_name) {
  return MakeError(
      ErrorCode::NotInThisBuild,
      "this build reads no %s; build the runtime with FONTBAKE_READ_PNG, or use a BMP (bake a .fnt with --image bmp)",
      format_name);
}

#endif

}  // namespace

std::uint64_t PromisedPixels(ByteView file) {
  const auto [width, height] = PromisedSizeOf(file);
  return CheckImageSize(width, height) ? 0 : width * height;
}

Result<StoredImage> DecodeImage(ByteView file) {
  if (file.size == 0 || IsBmp(file)) return DecodeBmp(file);
  if (IsPng(file)) return DecodeWithStb(file, "PNG");
  if (IsTga(file)) return DecodeWithStb(file, "TGA");
  return MakeError("not a BMP, PNG or TGA image");
}

}  // namespace fontbake
