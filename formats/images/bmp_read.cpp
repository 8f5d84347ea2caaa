#include <algorithm>
#include <cstring>

#include <fontbake/stored_image.hpp>

#include "../little_endian.hpp"
#include "bmp.hpp"
#include "checks.hpp"

namespace fontbake {
namespace {

using bmp::Compression;

// A run gives at most 128 pixels a byte, but a file may also skip blank areas.
constexpr std::size_t kMostPixelsPerRleByte = 1024;

struct Header {
  std::uint32_t size = 0;
  std::int64_t width = 0, height = 0;
  bool top_down = false;
  int bits = 0;
  Compression compression = Compression::Plain;
  std::uint32_t colors = 0;
  std::uint32_t pixels_at = 0;

  std::uint32_t end() const { return bmp::kFileHeaderBytes + size; }
  bool is_rle() const { return compression == Compression::Rle8 || compression == Compression::Rle4; }
};

// A field that a short header lacks is 0.
Header ReadHeader(ByteView file) {
  Header header;
  header.pixels_at = ReadLittle(file.data + 10, 4);
  header.size = ReadLittle(file.data + bmp::kFileHeaderBytes, 4);
  std::uint8_t info[bmp::kInfoHeaderBytes] = {};
  std::memcpy(info, file.data + bmp::kFileHeaderBytes,
              std::min<std::size_t>({sizeof info, header.size, file.size - bmp::kFileHeaderBytes}));
  const int side_bytes = header.size == bmp::kCoreHeaderBytes ? 2 : 4;
  header.width = static_cast<std::int32_t>(ReadLittle(info + 4, side_bytes));
  header.height = static_cast<std::int32_t>(ReadLittle(info + 4 + side_bytes, side_bytes));
  header.top_down = header.height < 0;
  if (header.top_down) header.height = -header.height;
  header.bits = static_cast<int>(ReadLittle(info + 6 + 2 * side_bytes, 2));
  header.compression = static_cast<Compression>(ReadLittle(info + 16, 4));
  header.colors = ReadLittle(info + 32, 4);
  return header;
}

bool IsKnownEncoding(const Header& header) {
  const int bits = header.bits;
  switch (header.compression) {
    case Compression::Plain: return bits == 1 || bits == 2 || bits == 4 || (bits % 8 == 0 && bits > 0 && bits <= 32);
    case Compression::Rle8: return bits == 8;
    case Compression::Rle4: return bits == 4;
    case Compression::BitFields:
    case Compression::AlphaBitFields: return bits == 16 || bits == 32;
  }
  return false;
}

int MaskCount(const Header& header) {
  if (header.compression == Compression::AlphaBitFields) return 4;
  if (header.compression != Compression::BitFields) return 0;
  return header.size >= bmp::kAlphaHeaderBytes ? 4 : 3;
}

// The masks start at the same offset, whether they are inside the header or after it.
constexpr std::uint32_t kMasksAt = bmp::kFileHeaderBytes + bmp::kInfoHeaderBytes;

std::optional<Error> Check(const Header& header, ByteView file) {
  if (header.size < bmp::kCoreHeaderBytes || header.size > bmp::kV5HeaderBytes || header.pixels_at < header.end() ||
      (MaskCount(header) > 0 && header.pixels_at < kMasksAt + 4 * MaskCount(header))) {
    return MakeError("the BMP header is damaged; save the image again");
  }
  if (header.pixels_at > file.size) return CutShort("BMP");
  if (!IsKnownEncoding(header)) {
    return MakeError("a BMP of %d bits a pixel with compression %u cannot be read; save it uncompressed, in 24 bits",
                     header.bits, static_cast<unsigned>(header.compression));
  }
  if (std::optional<Error> error = CheckImageSize(header.width, header.height)) return error;
  const auto width = static_cast<int>(header.width);
  const auto height = static_cast<std::size_t>(header.height);
  const bool enough = header.is_rle() ? width * height / kMostPixelsPerRleByte <= file.size
                                      : bmp::RowBytes(width, header.bits) * height <= file.size - header.pixels_at;
  if (!enough) return CutShort("BMP");
  return std::nullopt;
}

// Entries that the file lacks are black.
std::vector<Color> ReadPalette(const Header& header, ByteView file) {
  const std::uint32_t step = header.size == bmp::kCoreHeaderBytes ? 3 : 4;
  const std::uint32_t stored = (header.pixels_at - header.end()) / step;
  const std::uint32_t count = header.colors != 0 ? std::min(header.colors, stored) : stored;
  std::vector<Color> palette(256);
  for (std::uint32_t i = 0; i < 256; ++i) {
    const std::uint32_t rgb = i < count ? ReadLittle(file.data + header.end() + i * step, 3) : 0;
    palette[i] = Color(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255);
  }
  return palette;
}

std::uint8_t* RowOf(StoredImage& picture, const Header& header, int stored_row) {
  const std::size_t y = header.top_down ? stored_row : picture.height - 1 - stored_row;
  return &picture.pixels[y * picture.width * picture.channels()];
}

std::uint8_t IndexAt(const std::uint8_t* packed, int position, int bits) {
  const int bit = position * bits;
  return packed[bit >> 3] >> (8 - bits - (bit & 7)) & ((1 << bits) - 1);
}

// Returns false if the data ends before the picture does. Some encoders write pixels past a row's end, and those are
// dropped.
bool ExpandRle(const Header& header, ByteView file, StoredImage& picture) {
  enum Escape { EndOfRow, EndOfPicture, Skip };
  const std::uint8_t* next = file.data + header.pixels_at;
  const std::uint8_t* const end = file.data + file.size;
  for (int x = 0, y = 0; y < picture.height;) {
    if (end - next < 2) return x == picture.width && y == picture.height - 1;
    const bool is_run = next[0] != 0;
    const int count = is_run ? next[0] : next[1];
    next += 2;
    if (is_run || count > Skip) {
      const int stored = is_run ? 0 : (count * header.bits + 15) / 16 * 2;
      if (end - next < stored) return false;
      std::uint8_t* row = RowOf(picture, header, y);
      for (int i = 0; i < count && x < picture.width; ++i) {
        row[x++] =
            is_run ? IndexAt(next - 1, i & (header.bits == 4 ? 1 : 0), header.bits) : IndexAt(next, i, header.bits);
      }
      next += stored;
    } else if (count == EndOfRow) {
      x = 0;
      ++y;
    } else if (count == EndOfPicture) {
      break;
    } else {
      if (end - next < 2) return false;
      x = std::min(x + *next++, picture.width);
      y += *next++;
    }
  }
  return true;
}

void UnpackIndices(const std::uint8_t* stored, int bits, int width, std::uint8_t* row) {
  if (bits == 8) {
    std::memcpy(row, stored, width);
    return;
  }
  for (int x = 0; x < width; ++x) row[x] = IndexAt(stored, x, bits);
}

// Returns the bit mask of red, green, blue or alpha.
std::uint32_t MaskOf(int channel, const Header& header, ByteView file) {
  if (const int count = MaskCount(header))
    return channel < count ? ReadLittle(file.data + kMasksAt + 4 * channel, 4) : 0;
  if (channel == 3) return header.bits == 32 ? 0xFF000000 : 0;
  return header.bits == 16 ? 0x7C00 >> 5 * channel : 0xFF0000 >> 8 * channel;
}

// Returns whether any value was not 0.
bool UnpackChannel(const std::uint8_t* stored, int stored_step, std::uint32_t mask, int width, std::uint8_t* out,
                   int out_step) {
  if (mask == 0) return false;
  int shift = 0;
  while ((mask >> shift & 1) == 0 || mask >> shift > 0xFFFF) {
    // A channel keeps only its top 16 bits, because more would overflow when it is scaled to 8.
    if ((mask >> shift & 1) != 0) mask ^= 1U << shift;
    ++shift;
  }
  const std::uint32_t most = mask >> shift;
  const bool is_byte = most == 255 && shift % 8 == 0 && shift / 8 < stored_step;
  unsigned any = 0;
  for (int x = 0; x < width; ++x, stored += stored_step, out += out_step) {
    *out = is_byte ? stored[shift / 8] : ((ReadLittle(stored, stored_step) >> shift & most) * 255 + most / 2) / most;
    any |= *out;
  }
  return any != 0;
}

void UnpackRows(const Header& header, ByteView file, StoredImage& picture) {
  bool any_alpha = false;
  for (int y = 0; y < picture.height; ++y) {
    const std::uint8_t* stored = file.data + header.pixels_at + y * bmp::RowBytes(picture.width, header.bits);
    std::uint8_t* row = RowOf(picture, header, y);
    if (picture.kind == ColorType::Indexed) {
      UnpackIndices(stored, header.bits, picture.width, row);
      continue;
    }
    for (int channel = 0; channel < picture.channels(); ++channel) {
      const bool any = UnpackChannel(stored, header.bits / 8, MaskOf(channel, header, file), picture.width,
                                     row + channel, picture.channels());
      any_alpha = any_alpha || (any && channel == 3);
    }
  }
  // Most programs write 0 in the fourth byte of an opaque picture.
  if (picture.has_alpha() && !any_alpha) {
    for (std::size_t i = 3; i < picture.pixels.size(); i += 4) picture.pixels[i] = 255;
  }
}

}  // namespace

bool IsBmp(ByteView file) { return file.size >= 2 && file.data[0] == 'B' && file.data[1] == 'M'; }

PromisedSize PromisedBmpSize(ByteView file) {
  if (file.size < bmp::kFileHeaderBytes + bmp::kCoreHeaderBytes) return {};
  const Header header = ReadHeader(file);
  return {header.width, header.height};
}

Result<StoredImage> DecodeBmp(ByteView file) {
  if (!IsBmp(file)) return MakeError(file.size == 0 ? "the file is empty" : "not a BMP image");
  if (file.size < bmp::kFileHeaderBytes + bmp::kCoreHeaderBytes) return CutShort("BMP");
  const Header header = ReadHeader(file);
  if (std::optional<Error> error = Check(header, file)) return std::move(*error);

  StoredImage picture;
  picture.width = static_cast<int>(header.width);
  picture.height = static_cast<int>(header.height);
  if (header.bits <= 8) {
    picture.kind = ColorType::Indexed;
    picture.palette = ReadPalette(header, file);
  } else if (MaskOf(3, header, file) == 0) {
    picture.kind = ColorType::Rgb;
  }
  picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height * picture.channels());
  if (!header.is_rle()) {
    UnpackRows(header, file, picture);
  } else if (!ExpandRle(header, file, picture)) {
    return CutShort("BMP");
  }
  return picture;
}

}  // namespace fontbake
