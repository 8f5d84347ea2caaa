// A .fnt may be in any of four encodings, so only its content tells which parser it needs.
#include <algorithm>

#include "../little_endian.hpp"
#include "binary.hpp"
#include "bmfont.hpp"

namespace fontbake::fnt {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

bool StartsWith(ByteView file, std::string_view start) {
  return std::string_view(reinterpret_cast<const char*>(file.data), std::min(file.size, start.size())) == start;
}

ByteView Skip(ByteView file, std::size_t count) { return {file.data + count, file.size - count}; }

ByteView WithoutMark(ByteView file) { return StartsWith(file, kUtf8Mark) ? Skip(file, kUtf8Mark.size()) : file; }

bool IsUtf16(ByteView file) { return StartsWith(file, "\xFF\xFE") || StartsWith(file, "\xFE\xFF"); }

}  // namespace

std::optional<FileFormat> FindEncoding(ByteView file) {
  // A BMP starts with "BM" and its own size, so it too can start with "BMF". The size of its second header tells the
  // two apart.
  if (StartsWith(file, kBinarySignature)) {
    const bool is_bmp = file.size >= 18 && file.data[14] >= 12 && ReadLittle(file.data + 15, 3) == 0;
    return is_bmp ? std::nullopt : std::optional(FileFormat::FntBinary);
  }
  if (StartsWith(file, {"\xFF\xFE<\0", 4}) || StartsWith(file, {"\xFE\xFF\0<", 4})) return FileFormat::FntXml;
  // A TGA can start with any byte, but its second byte is 0 or 1.
  if (file.size < 2 || file.data[1] <= 1) return std::nullopt;
  file = WithoutMark(file);
  while (file.size > 0 && file.data[0] <= ' ') file = Skip(file, 1);
  if (StartsWith(file, "<")) return FileFormat::FntXml;
  const bool commented = StartsWith(file, "//") || StartsWith(file, "/*");
  while (file.size > 0 && file.data[file.size - 1] <= ' ') --file.size;
  if (StartsWith(file, "{") || (commented && file.data[file.size - 1] == '}')) return FileFormat::FntJson;
  if (StartsWith(file, kInfo.tag) || StartsWith(file, kCommon.tag)) return FileFormat::FntText;
  return std::nullopt;
}

Result<Descriptor> Parse(ByteView file) {
  const std::optional<FileFormat> encoding = FindEncoding(file);
  if (encoding == FileFormat::FntBinary) return ParseBinary(file);
  if (encoding == FileFormat::FntXml) return ParseXml(file);
  if (encoding == FileFormat::FntJson) return ParseJson(file);
  if (file.size == 0) return MakeError("the file is empty");
  if (IsUtf16(file)) return MakeError("the file is UTF-16, which no engine reads; save it as UTF-8");
  return ParseText(WithoutMark(file));
}

}  // namespace fontbake::fnt
