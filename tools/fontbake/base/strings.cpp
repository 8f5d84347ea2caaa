#include "base/strings.hpp"

#include <algorithm>
#include <cstdio>

#include <fontbake/utf8.hpp>

namespace fontbake::tool {
namespace {

bool IsVisible(char32_t c) {
  const bool control_or_space = c <= 0x20 || (c >= 0x7F && c <= 0xA0) || IsSpaceVariant(c) || c == 0x3000;
  const bool combining = c >= 0x300 && c <= 0x36F;
  const bool private_use = (c >= 0xD800 && c <= 0xF8FF) || c >= 0xF0000;
  return !control_or_space && !combining && !private_use && !IsDefaultIgnorable(c) && c != 0x2028 && c != 0x2029;
}

}  // namespace

std::string FoldName(std::string_view name) {
  std::string folded;
  for (const char c : name) {
    if (c != ' ' && c != '-' && c != '_') folded += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return folded;
}

std::string ForTerminal(std::string_view text) {
  std::string safe;
  safe.reserve(text.size());
  for (const char *next = text.data(), *end = next + text.size(); next != end;) {
    const char32_t c = DecodeUtf8(next, end);
    const bool reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    if ((c < ' ' && c != '\n' && c != '\t') || (c >= 0x7F && c < 0xA0) || reorders) {
      safe += "\\u" + CodePointName(c).substr(2);
    } else {
      AppendUtf8(safe, c == kBadUtf8 ? U'\uFFFD' : c);
    }
  }
  return safe;
}

std::string CodePointName(char32_t code_point) {
  char name[16];
  std::snprintf(name, sizeof name, "U+%04X", static_cast<unsigned>(code_point));
  return name;
}

std::string CharacterName(char32_t c) {
  if (!IsVisible(c)) return CodePointName(c);
  std::string name;
  AppendUtf8(name, c);
  return name;
}

std::string ListCharacters(std::span<const char32_t> characters, std::size_t most) {
  const std::string list = Join(characters.first(std::min(most, characters.size())), " ", CharacterName);
  return characters.size() > most ? Concat(list, " and ", characters.size() - most, " more") : list;
}

std::string ListRanges(std::span<const char32_t> characters, std::size_t most) {
  std::string list;
  std::size_t ranges = 0;
  for (std::size_t first = 0, last = 0; first < characters.size(); first = ++last) {
    while (last + 1 < characters.size() && characters[last + 1] == characters[last] + 1) ++last;
    if (++ranges > most) continue;
    list += Concat(list.empty() ? "" : ",", CodePointName(characters[first]));
    if (last > first) list += Concat("-", CodePointName(characters[last]));
  }
  return ranges > most ? Concat(list, " and ", Counted(ranges - most, "more range")) : list;
}

}  // namespace fontbake::tool
