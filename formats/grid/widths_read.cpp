#include <string_view>

#include <fontbake/limits.hpp>

#include "../little_endian.hpp"
#include "../names.hpp"
#include "widths.hpp"

namespace fontbake {
namespace {

// Removes quotes, and everything but visible ASCII, from both ends. That also removes a byte order mark.
std::string_view Trim(std::string_view text) {
  const auto is_padding = [](unsigned char c) { return c <= ' ' || c > '~' || c == '"'; };
  while (!text.empty() && is_padding(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_padding(text.back())) text.remove_suffix(1);
  return text;
}

// Returns a negative number unless the text is a whole number from 0 to kMaxMetric.
int ParseNumber(std::string_view text) {
  int number = text.empty() ? -1 : 0;
  for (const char c : text) {
    number = number * 10 + (c - '0');
    if (c < '0' || c > '9' || number > kMaxMetric) return -1;
  }
  return number;
}

class IniParser {
 public:
  // Returns what is wrong with the line, or null.
  const char* Take(std::string_view line) {
    if (line.empty()) return nullptr;
    if (line.front() == '[') {
      const std::string_view name = Trim({line.data() + 1, line.size() - (line.back() == ']' ? 2 : 1)});
      // StepMania reads widths from [main] as well.
      const bool has_widths = SameName(name, "Char Widths") || SameName(name, "main");
      section_ = has_widths ? Section::Widths : SameName(name, "Font") ? Section::Font : Section::Other;
      return nullptr;
    }
    if (section_ == Section::Other) return nullptr;
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) {
      const bool looks_like_width = section_ == Section::Widths && line.front() >= '0' && line.front() <= '9';
      return looks_like_width ? "a width is written as in 65=12" : nullptr;
    }
    const std::string_view key = Trim({line.data(), equals});
    line.remove_prefix(equals + 1);
    return TakeSetting(key, Trim(line));
  }

  const GridNotes& Finish() {
    if (notes_.widths) {
      for (int& width : *notes_.widths) width += width > 0 ? extra_advance_ : 0;
    }
    return notes_;
  }

 private:
  enum class Section : std::uint8_t { Font, Widths, Other };

  const char* TakeSetting(std::string_view key, std::string_view value) {
    if (SameName(key, "CodePage")) {
      notes_.code_page = CodePage::Find(value);
      return notes_.code_page ? nullptr : "not a known code page, such as 1251";
    }
    if (SameName(key, "CellAlign")) {
      notes_.align = SameName(value, "left") ? CellAlign::Left : CellAlign::Center;
      return notes_.align == CellAlign::Left || SameName(value, "center") ? nullptr : "it must be left or center";
    }
    const bool is_extra = SameName(key, "AdvanceExtraPixels");
    const bool is_width = !key.empty() && key.front() >= '0' && key.front() <= '9';
    if (section_ != Section::Widths || !(is_extra || is_width)) return nullptr;
    const int number = ParseNumber(value);
    if (number < 0) return "the value must be a whole number from 0 to 4096";
    if (is_width) return TakeWidth(ParseNumber(key), number);
    extra_advance_ = number;
    return nullptr;
  }

  const char* TakeWidth(int byte, int width) {
    if (byte < 0 || byte >= kCellCount) return "cells are numbered from 0 to 255";
    if (!notes_.widths) notes_.widths.emplace().fill(kNoWidth);
    int& entry = (*notes_.widths)[byte];
    if (entry != kNoWidth && entry != width) return "an earlier line gives this cell another width";
    entry = width;
    return nullptr;
  }

  GridNotes notes_;
  Section section_ = Section::Font;
  int extra_advance_ = 0;
};

}  // namespace

Result<GridNotes> DecodeDat(ByteView file) {
  if (file.size != kCellCount && file.size != std::size_t{2} * kCellCount) {
    return MakeError("it has %lu bytes, but a width table has 256, or 512 if its widths are 16-bit",
                     static_cast<unsigned long>(file.size));
  }
  const int bytes_each = static_cast<int>(file.size / kCellCount);
  GridNotes notes;
  Widths& widths = notes.widths.emplace();
  for (int byte = 0; byte < kCellCount; ++byte) {
    widths[byte] = static_cast<int>(ReadLittle(file.data + byte * bytes_each, bytes_each));
    if (widths[byte] > kMaxMetric) {
      return MakeError("cell %d has a width of %d, past the limit of %d; 16-bit widths must be little-endian", byte,
                       widths[byte], kMaxMetric);
    }
  }
  return notes;
}

Result<GridNotes> DecodeIni(ByteView file) {
  IniParser parser;
  std::string line;
  int line_number = 1;
  bool in_comment = false;
  for (std::size_t i = 0; i <= file.size; ++i) {
    const char c = i < file.size ? static_cast<char>(file.data[i]) : '\n';
    if (c != '\n' && c != '\r') {
      in_comment = in_comment || c == ';' || c == '#';
      // Only ASCII matters here, so dropping the zero bytes makes UTF-16 readable.
      if (!in_comment && c != '\0') line += c;
      continue;
    }
    if (const char* fault = parser.Take(Trim(line))) {
      return MakeError("line %d, \"%.60s\": %s", line_number, line.c_str(), fault);
    }
    line.clear();
    in_comment = false;
    line_number += c == '\n' ? 1 : 0;
  }
  return parser.Finish();
}

}  // namespace fontbake
