// Between which characters a line may break: Unicode's rules (UAX #14), tailored as docs/boxes.md says.
#pragma once

#include "characters.hpp"

namespace fontbake {

inline constexpr char32_t kSoftHyphen = 0xAD;

// White space that a line may break after, and that takes no room at its end.
constexpr bool IsBreakingSpace(char32_t c) {
  if (c < 0x2000) return c == U' ' || c == U'\t' || c == U'\r';
  return (c <= 0x200B && c != 0x2007) || c == 0x205F || c == 0x3000;
}

// The usual Latin and Cyrillic letters, which need no table.
constexpr bool IsCommonLetter(char32_t c) { return (c | 0x20) - U'a' < 26 || c - 0xC0 < 0x1F0 || c - 0x400 < 0x82; }

// In all of these, `line` begins where the line does, and `at` is between two of its characters. Asking at each place
// back to the nearest break takes time linear in the line's length.

// UAX #14 with its example tailoring for numbers. A forced break counts as allowed.
bool UnicodeAllowsBreak(const Characters& line, const char* at, bool keep_korean_words = false);

bool MayBreak(const Characters& line, const char* at, bool keep_korean_words);

// Whether a word that is wider than its box should be cut somewhere else, such as before its last letter and full stop.
bool IsBadCut(const Characters& line, const char* at);

}  // namespace fontbake
