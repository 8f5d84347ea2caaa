// These functions put the tool's messages together.
#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <fontbake/geometry.hpp>

namespace fontbake::tool {

inline void Append(std::string& text, std::string_view part) { text += part; }
inline void Append(std::string& text, std::integral auto number) { text += std::to_string(number); }
inline void Append(std::string& text, Size size) {
  text += std::to_string(size.width) + "x" + std::to_string(size.height);
}

// Concat("a cell of ", Size{16, 16}, " at ", 12, " px") is "a cell of 16x16 at 12 px".
template <class... Parts>
std::string Concat(const Parts&... parts) {
  std::string text;
  (Append(text, parts), ...);
  return text;
}

// Join(std::vector{12, 14}) is "12, 14". `describe` turns an item into something that Concat takes.
template <class Items, class Describe = std::identity>
std::string Join(const Items& items, std::string_view separator = ", ", Describe describe = {}) {
  std::string list;
  std::string_view before;
  for (const auto& item : items) {
    list += std::exchange(before, separator);
    Append(list, std::invoke(describe, item));
  }
  return list;
}

// Returns "1 glyph" or "2 glyphs".
inline std::string Counted(std::integral auto count, std::string_view noun) {
  return Concat(count, " ", noun, count == 1 ? "" : "s");
}

// Returns the name in lower case and without spaces, hyphens and underscores, since people type names in many ways.
std::string FoldName(std::string_view name);

// Text from a file must not steer the terminal. So control codes other than line feeds and tabs become escapes in
// JSON's spelling, and bytes that are not UTF-8 become U+FFFD.
std::string ForTerminal(std::string_view text);

// Returns a name such as "U+0160".
std::string CodePointName(char32_t code_point);

// Returns the character itself if a terminal can show it, and otherwise its CodePointName.
std::string CharacterName(char32_t c);

// Names the first `most` characters and counts the rest, as in "Š À U+00A0 and 12 more".
std::string ListCharacters(std::span<const char32_t> characters, std::size_t most = 24);

// Lists sorted characters in the form that --chars takes, as in "U+0020-U+007E,U+00A0 and 3 more ranges".
std::string ListRanges(std::span<const char32_t> characters, std::size_t most = 12);

}  // namespace fontbake::tool
