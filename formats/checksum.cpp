#include "checksum.hpp"

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstring>
#include <string_view>

#include <libdeflate.h>

#include "bff.hpp"
#include "bmfont/bmfont.hpp"
#include "bmfont/charsets.hpp"
#include "little_endian.hpp"
#include "names.hpp"
#include "page_write.hpp"
#include "picture_checks.hpp"

namespace fontbake {
namespace {

constexpr std::string_view kWord = "fontbake-";
constexpr std::size_t kDigits = 8;
constexpr std::size_t kBmpReservedAt = 6;  // A BMP has two reserved fields of 16 bits there.
constexpr std::size_t kPngEndBytes = 12;

std::string_view TextOf(ByteView file) { return {reinterpret_cast<const char*>(file.data), file.size}; }

// Each checksum that is spelled out in `text`, in order.
std::vector<std::uint32_t> FindChecksums(std::string_view text) {
  std::vector<std::uint32_t> found;
  for (std::size_t at = 0; (at = text.find(kWord, at)) != std::string_view::npos;) {
    at += kWord.size();
    const std::string_view digits = text.substr(at, kDigits);
    std::uint32_t value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr == digits.data() + kDigits) {
      found.push_back(value);
    }
  }
  return found;
}

// Leaves out the checksum's own digits, carriage returns and a byte order mark.
std::uint32_t ChecksumOfText(std::string text) {
  if (const std::size_t at = text.find(kWord); at != std::string::npos) text.erase(at + kWord.size(), kDigits);
  if (text.rfind("\xEF\xBB\xBF", 0) == 0) text.erase(0, 3);
  text.erase(std::remove(text.begin(), text.end(), '\r'), text.end());
  return ChecksumOfBytes({text.data(), text.size()});
}

bool IsImageName(std::string_view name) {
  return HasSuffix(name, ".bmp") || HasSuffix(name, ".png") || HasSuffix(name, ".tga");
}

std::optional<std::uint32_t> ChecksumOfFile(const std::string& name, ByteView file) {
  if (IsImageName(name)) {
    const Result<Picture> picture = DecodePicture(file);
    return picture ? std::optional(ChecksumOfPixels(*picture)) : std::nullopt;
  }
  if (HasSuffix(name, ".dat")) return ChecksumOfBytes(file);
  if (bff::Is(file)) {
    Bytes rest(file.data, file.data + file.size);
    for (const std::size_t at : bff::FindChecksumBytes(file)) rest[at] = 0;
    return ChecksumOfBytes(rest);
  }
  if (!fnt::FindEncoding(file)) return ChecksumOfText(std::string(TextOf(file)));
  const Result<fnt::Descriptor> descriptor = fnt::Parse(file);
  return descriptor ? std::optional(fnt::ChecksumOfValues(*descriptor)) : std::nullopt;
}

template <class Record, std::size_t kCount>
void AppendValues(const fnt::Schema<Record, kCount>& schema, const Record& record, Bytes& values) {
  for (const fnt::Field<Record>& field : schema.fields) {
    if (field.number != nullptr) AppendLittle(values, static_cast<std::uint32_t>(record.*field.number), 4);
  }
}

}  // namespace

std::uint32_t ChecksumOfBytes(ByteView bytes) { return libdeflate_crc32(0, bytes.data, bytes.size); }

std::uint32_t ChecksumOfPixels(const Picture& picture) {
  // Optimisers change the colour of transparent pixels.
  const auto visible = [](Color color) { return color.a != 0 ? color : Color(0, 0, 0, 0); };
  Color palette[256];
  for (int i = 0; i < 256 && picture.channels() == 1; ++i) {
    palette[i] = picture.kind == PictureKind::Grey ? Color(i, i, i) : visible(picture.palette[i]);
  }
  std::vector<Color> row(picture.width);
  auto checksum = static_cast<std::uint32_t>(picture.width);
  for (int y = 0; y < picture.height; ++y) {
    if (picture.channels() == 1) {
      const std::uint8_t* indices = &picture.pixels[y * row.size()];
      for (std::size_t x = 0; x < row.size(); ++x) row[x] = palette[indices[x]];
    } else if (picture.kind == PictureKind::Rgba) {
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

std::uint32_t fnt::ChecksumOfValues(const Descriptor& descriptor) {
  const auto& [header, pages, chars, kernings] = descriptor;
  Bytes values;
  values.reserve(1024 + sizeof(Char) * chars.size() + sizeof(Kerning) * kernings.size());
  // The binary encoding gives a character set back as its number, and cannot hold one that has none.
  const Charset* charset = FindCharset(header.charset);
  AppendLittle(values, charset != nullptr ? charset->number : 0, 1);
  AppendValues(kInfo, header, values);
  AppendValues(kCommon, header, values);
  for (const Char& record : chars) AppendValues(kChar, record, values);
  for (const Kerning& record : kernings) AppendValues(kKerning, record, values);
  values.insert(values.end(), header.face.begin(), header.face.end());
  for (const std::string& page : pages) values.insert(values.end(), page.begin(), page.end());
  return ChecksumOfBytes(values);
}

void bff::AddChecksum(Bytes& file) {
  std::uint32_t checksum = ChecksumOfBytes(file);
  for (const std::size_t at : FindChecksumBytes(file)) {
    file[at] = static_cast<std::uint8_t>(checksum);
    checksum >>= 8;
  }
}

void AddImageChecksums(const Picture& picture, std::optional<ByteView> dat, Bytes& image) {
  const std::uint32_t own = ChecksumOfPixels(picture), widths = dat ? ChecksumOfBytes(*dat) : 0;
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

void FillInTextChecksum(std::string& text) {
  text.replace(text.find(kBlankChecksum), kWord.size() + kDigits, SpellChecksum(ChecksumOfText(text)));
}

bool RecordedChecksum::Matches(ByteView file) const {
  const std::optional<std::uint32_t> actual = ChecksumOfFile(name, file);
  return actual && (*actual & mask) == value;
}

std::vector<RecordedChecksum> ReadChecksums(const std::string& name, ByteView file) {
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
  const std::vector<std::uint32_t> values = FindChecksums(TextOf(file));
  std::vector<RecordedChecksum> recorded;
  for (std::size_t i = 0; i < std::min(names.size(), values.size()); ++i) recorded.push_back({names[i], values[i]});
  return recorded;
}

}  // namespace fontbake
