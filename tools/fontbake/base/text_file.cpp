#include "base/text_file.hpp"

#include <algorithm>
#include <codecvt>
#include <locale>
#include <string_view>

#include <fontbake/file.hpp>
#include <fontbake/utf8.hpp>

#include "base/failure.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

// The standard deprecates its UTF-16 converter and offers no other.
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

// libc++ would skip the byte order mark without obeying it, so the caller gives the order.
template <std::codecvt_mode kOrder>
std::string FromUtf16(const std::string& path, std::string_view bytes) {
  std::wstring_convert<std::codecvt_utf16<char32_t, kMaxCodePoint, kOrder>, char32_t> converter(
      "", std::u32string(1, kBadUtf8));
  const std::u32string characters = converter.from_bytes(bytes.data(), bytes.data() + bytes.size());
  if (converter.converted() != bytes.size() || characters.starts_with(kBadUtf8)) {
    throw Failure(path + ": it begins as UTF-16 but is damaged or cut short; save it again as UTF-8");
  }
  std::string text;
  for (const char32_t c : characters) AppendUtf8(text, c);
  return text;
}

std::string ExplainOfficeFile(const std::string& path) {
  const std::string extension = LowerExtension(path);
  const auto is_in = [&](std::initializer_list<std::string_view> list) {
    return std::ranges::count(list, extension) != 0;
  };
  if (is_in({".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers"})) {
    return "this is a spreadsheet, which fontbake cannot read; export it as CSV in UTF-8, and give that file";
  }
  if (is_in({".docx", ".doc", ".odt", ".pages", ".pdf"})) {
    return "this is a document, which fontbake cannot read; export it as plain text in UTF-8, and give that file";
  }
  return {};
}

// NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): The standard has no name for this mode.
constexpr std::codecvt_mode kBigEndian{};

}  // namespace

std::string ReadTextFile(const std::string& path) {
  const Bytes file = ValueOrThrow(ReadFile(path));
  std::string_view bytes(reinterpret_cast<const char*>(file.data()), file.size());
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  std::string text = bytes.starts_with("\xFF\xFE")   ? FromUtf16<std::little_endian>(path, bytes.substr(2))
                     : bytes.starts_with("\xFE\xFF") ? FromUtf16<kBigEndian>(path, bytes.substr(2))
                                                     : std::string(bytes);
  for (const char *next = text.data(), *end = next + text.size(); next != end;) {
    const char32_t c = DecodeUtf8(next, end);
    if (c != kBadUtf8 && c != 0) continue;
    if (const std::string cause = ExplainOfficeFile(path); !cause.empty()) throw Failure(Concat(path, ": ", cause));
    const char* excel = LowerExtension(path) == ".csv" ? ", which Excel calls \"CSV UTF-8\"" : "";
    throw Failure(Concat(path, ":", 1 + std::count(text.c_str(), next, '\n'),
                         ": this is not UTF-8 text, nor UTF-16 with a byte order mark; save the file as UTF-8", excel));
  }
  return text;
}

}  // namespace fontbake::tool
