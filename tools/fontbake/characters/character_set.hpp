#pragma once

#include <span>
#include <string>
#include <vector>

namespace fontbake::tool {

struct CharacterSet {
  std::vector<char32_t> characters;  // These are sorted. Ranges and names give no control characters and no surrogates.
  std::vector<char32_t> singles;     // These sorted characters were asked for one by one.
  // These were asked for by a script's name, or by a range no wider than a script's block. They are sorted.
  std::vector<char32_t> particular;
  std::vector<char32_t> in_code_pages;  // These were asked for by a code page's name.
  bool all = false;                     // Every character that the font has was asked for.
};

// Adds up arguments such as "32-126,0xA9,U+0400-U+04FF,greek". Throws UsageError for an item that it cannot read.
CharacterSet ParseCharacterSet(std::span<const std::string> arguments);

// Returns whether `c` is unassigned in Unicode and was only swept up by a name or a range. No font can be said to lack
// such a character.
bool IsUnassignedInRange(const CharacterSet& set, char32_t c);

constexpr bool IsControl(char32_t c) { return c < 0x20 || (c >= 0x7F && c < 0xA0); }
constexpr bool IsSurrogate(char32_t c) { return c >= 0xD800 && c <= 0xDFFF; }
constexpr bool IsPrivateUse(char32_t c) { return (c >= 0xE000 && c <= 0xF8FF) || (c >= 0xF0000 && c <= 0x10FFFF); }
constexpr bool IsEmoji(char32_t c) {
  return (c >= 0x2600 && c <= 0x27BF) || (c >= 0x2B00 && c <= 0x2BFF) || (c >= 0x1F000 && c <= 0x1FAFF);
}

}  // namespace fontbake::tool
