// Between which characters a line may break: the part of Unicode's rules (UAX #14) that games' text needs.
#pragma once

namespace fontbake {

inline constexpr char32_t kSoftHyphen = 0xAD;

// White space that a line may break after, and that takes no room at its end.
constexpr bool IsBreakingSpace(char32_t c) {
  if (c < 0x2000) return c == U' ' || c == U'\t' || c == U'\r';
  return (c <= 0x200B && c != 0x2007) || c == 0x205F || c == 0x3000;
}

// Closing punctuation, small kana, marks and joiners.
bool MustNotBeginLine(char32_t c);

// `first` is the character before `left`, or a space at the start of a line.
bool MayBreak(char32_t first, char32_t left, char32_t right);

}  // namespace fontbake
