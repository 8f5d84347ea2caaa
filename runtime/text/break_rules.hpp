// These functions decide where a line may break. They follow Unicode's rules (UAX #14), with the changes that
// docs/boxes.md lists.
#pragma once

#include "characters.hpp"

namespace fontbake {

inline constexpr char32_t kSoftHyphen = 0xAD;

// Returns whether `c` is white space that a line may break after, and that takes no room at the line's end.
constexpr bool IsBreakingSpace(char32_t c) {
  if (c < 0x2000) return c == U' ' || c == U'\t' || c == U'\r';
  return (c <= 0x200B && c != 0x2007) || c == 0x205F || c == 0x3000;
}

// Returns whether `c` is one of the usual Latin and Cyrillic letters, which need no table.
constexpr bool IsCommonLetter(char32_t c) { return (c | 0x20) - U'a' < 26 || c - 0xC0 < 0x1F0 || c - 0x400 < 0x82; }

// In the functions below, `line` begins where the line does, and `at` is between two of its characters. A search
// backwards for the nearest break takes time that is linear in the line's length.

// Applies UAX #14 with its example tailoring for numbers. A forced break counts as allowed.
bool UnicodeAllowsBreak(const Characters& line, const char* at, bool keep_korean_words = false);

bool MayBreak(const Characters& line, const char* at, bool keep_korean_words);

// Returns whether this is a bad place to cut a word that is wider than its box. An example is just before its full
// stop.
bool IsBadCut(const Characters& line, const char* at);

}  // namespace fontbake
