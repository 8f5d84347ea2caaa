#include "checksum.hpp"

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstring>
#include <string_view>

#include <libdeflate.h>

#include "bff/bff.hpp"
#include "bmfont/bmfont.hpp"
#include "fbf/fbf.hpp"
#include "images/checks.hpp"
#include "images/page_write.hpp"
#include "little_endian.hpp"
#include "names.hpp"

namespace fontbake {
namespace {

constexpr std::string_view kWord = "fontbake-";
constexpr std::size_t kDigits = 8;
constexpr std::size_t kBmpReservedAt = 6;  // The checksums go into a BMP's two reserved fields of 16 bits.
constexpr std::size_t kPngEndBytes = 12;

std::string_view TextOf(ByteView file) { return {reinterpret_cast<const char*>(file.data), file.size}; }

struct SpelledChecksum {
  std::size_t digits_at;
  std::uint32_t value;
};

// The word alone does not mark a checksum, because a font or its pages may have a name such as "fontbake-demo".
std::vector<SpelledChecksum> FindChecksums(std::string_view text) {
  std::vector<SpelledChecksum> found;
  for (std::size_t at = 0; (at = text.find(kWord, at)) != std::string_view::npos;) {
    at += kWord.size();
    const std::string_view digits = text.substr(at, kDigits);
    std::uint32_t value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr == digits.data() + kDigits) {
      found.push_back({at, value});
    }
  }
  return found;
}

// The checksum leaves out its own digits. In a text file it also leaves out white space and a byte order mark, because
// editors and git change those.
std::uint32_t ChecksumOfText(std::string text) {
  if (const std::vector<SpelledChecksum> found = FindChecksums(text); !found.empty()) {
    text.erase(found[0].digits_at, kDigits);
  }
  if (text.rfind("\xEF\xBB\xBF", 0) == 0) text.erase(0, 3);
  if (text.find('\0') == std::string::npos) {
    text.erase(std::remove_if(text.begin(), text.end(), [](unsigned char c) { return c <= ' '; }), text.end());
  }
  return ChecksumOfBytes({text.data(), text.size()});
}

bool IsImageName(std::string_view name) {
  return HasSuffix(name, ".bmp") || HasSuffix(name, ".png") || HasSuffix(name, ".tga");
}

// A .fbf's header holds a checksum of the rest of the file, so the header can stand for the whole file.
std::uint32_t ChecksumOfFbfHeader(ByteView file) {
  return ChecksumOfBytes({file.data, std::min(file.size, fbf::kHeaderBytes)});
}

std::optional<std::uint32_t> ChecksumOfFile(const std::string& name, ByteView file) {
  if (fbf::Is(file)) return fbf::CheckHeader(file) ? std::nullopt : std::optional(ChecksumOfFbfHeader(file));
  if (IsImageName(name)) {
    const Result<StoredImage> picture = DecodeImage(file);
    return picture ? std::optional(ChecksumOfPixels(*picture)) : std::nullopt;
  }
  if (HasSuffix(name, ".dat")) return ChecksumOfBytes(file);
  if (bff::Is(file)) {
    Bytes rest(file.data, file.data + file.size);
    for (const std::size_t at : bff::FindChecksumBytes(file)) rest[at] = 0;
    return ChecksumOfBytes(rest);
  }
  return ChecksumOfText(std::string(TextOf(file)));
}

}  // namespace

std::uint32_t ChecksumOfBytes(ByteView bytes) { return libdeflate_crc32(0, bytes.data, bytes.size); }

std::uint32_t ChecksumOfPixels(const StoredImage& picture) {
  // Optimisers change the colour of transparent pixels.
  const auto visible = [](Color color) { return color.a != 0 ? color : Color(0, 0, 0, 0); };
  Color palette[256];
  for (int i = 0; i < 256 && picture.channels() == 1; ++i) {
    palette[i] = picture.kind == ColorType::Grey ? Color(i, i, i) : visible(picture.palette[i]);
  }
  std::vector<Color> row(picture.width);
  auto checksum = static_cast<std::uint32_t>(picture.width);
  for (int y = 0; y < picture.height; ++y) {
    if (picture.channels() == 1) {
      const std::uint8_t* indices = &picture.pixels[y * row.size()];
      for (std::size_t x = 0; x < row.size(); ++x) row[x] = palette[indices[x]];
    } else if (picture.kind == ColorType::Rgba) {
      std::memcpy(static_cast<void*>(row.data()), &picture.pixels[y * row.size() * 4], row.size() * 4);
      for (Color& color : row) color = visible(color);
    } else {
      for (int x = 0; x < picture.width; ++x) row[x] = visible(picture.color(x, y));
    }
    checksum = libdeflate_crc32(checksum, row.data(), row.size() * sizeof(Color));
  }
  return checksum;
}

std::string SpellChecksum(std::uint32_t checksum) {
  char digits[kDigits + 1];
  std::snprintf(digits, sizeof digits, "%08X", static_cast<unsigned>(checksum));
  return Concatenate(kWord, digits);
}

void bff::AddChecksum(Bytes& file) {
  std::uint32_t checksum = ChecksumOfBytes(file);
  for (const std::size_t at : FindChecksumBytes(file)) {
    file[at] = static_cast<std::uint8_t>(checksum);
    checksum >>= 8;
  }
}

void StoreInImage(std::uint32_t own, std::optional<ByteView> dat, Bytes& image) {
  const std::uint32_t widths = dat ? ChecksumOfBytes(*dat) : 0;
  if (IsBmp(image)) {
    Bytes both;
    AppendLittle(both, (own & 0xFFFF) | widths << 16, 4);
    std::copy(both.begin(), both.end(), &image[kBmpReservedAt]);
    return;
  }
  const std::string text = SpellChecksum(own) + (dat ? " " + SpellChecksum(widths) : "");
  if (image[0] != 0x89) {
    image.insert(image.end(), text.begin(), text.end());  // A TGA may have anything after its pixels.
    return;
  }
  const std::string comment = Concatenate({"Comment", sizeof "Comment"}, text);
  Bytes chunk;
  AppendPngChunk(chunk, "tEXt", {comment.data(), comment.size()});
  image.insert(image.end() - kPngEndBytes, chunk.begin(), chunk.end());
}

void AddImageChecksums(const StoredImage& picture, std::optional<ByteView> dat, Bytes& image) {
  StoreInImage(ChecksumOfPixels(picture), dat, image);
}

bool IsUnchangedPage(const std::string& name, ByteView file) {
  std::vector<RecordedChecksum> checksums = ReadChecksums(name, file);
  if (checksums.empty() || !IsImageName(name)) return false;
  checksums[0].value ^= checksums[0].mask;
  return checksums[0].Matches(file);
}

void FillInChecksum(Bytes& file) {
  const std::string checksum = SpellChecksum(ChecksumOfText(std::string(TextOf(file))));
  std::copy(checksum.begin(), checksum.end(), &file[TextOf(file).find(kBlankChecksum)]);
}

bool RecordedChecksum::Matches(ByteView file) const {
  const std::optional<std::uint32_t> actual = ChecksumOfFile(name, file);
  return actual && (*actual & mask) == value;
}

std::vector<RecordedChecksum> ReadChecksums(const std::string& name, ByteView file) {
  if (fbf::Is(file)) return {{name, ChecksumOfFbfHeader(file)}};
  std::vector<std::string> names{name};
  if (IsImageName(name)) {
    names.push_back(Concatenate(WithoutExtension(name), ".dat"));
    if (IsBmp(file)) {
      const std::uint32_t both = file.size >= kBmpReservedAt + 4 ? ReadLittle(file.data + kBmpReservedAt, 4) : 0;
      if (both == 0) return {};
      return {{name, both & 0xFFFF, 0xFFFF}, {names[1], both >> 16, 0xFFFF}};
    }
  } else if (bff::Is(file)) {
    RecordedChecksum own{name};
    int shift = 0;
    for (const std::size_t at : bff::FindChecksumBytes(file)) {
      own.value |= std::uint32_t{file.data[at]} << shift;
      shift += 8;
    }
    return shift > 0 ? std::vector{own} : std::vector<RecordedChecksum>();
  } else if (fnt::FindEncoding(file)) {
    const Result<fnt::Descriptor> descriptor = fnt::Parse(file);
    if (descriptor) names.insert(names.end(), descriptor->pages.begin(), descriptor->pages.end());
  }
  const std::vector<SpelledChecksum> found = FindChecksums(TextOf(file));
  std::vector<RecordedChecksum> recorded;
  for (std::size_t i = 0; i < std::min(names.size(), found.size()); ++i) {
    recorded.push_back({names[i], found[i].value});
  }
  return recorded;
}

}  // namespace fontbake
