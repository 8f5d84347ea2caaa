// These functions read and write UTF-8, one character at a time.
#pragma once

#include <string>

namespace fontbake {

inline constexpr char32_t kMaxCodePoint = 0x10FFFF;
inline constexpr char32_t kBadUtf8 = 0xFFFFFFFF;

// Decodes the character at `next`, and moves `next` past it. `next` must be before `end`. If the bytes are not valid
// UTF-8, it returns kBadUtf8 and moves `next` by one byte.
inline char32_t DecodeUtf8(const char*& next, const char* end) {
  const char32_t lead = static_cast<unsigned char>(*next++);
  if (lead < 0x80) return lead;
  const int tail = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  if (lead < 0xC2 || lead > 0xF4 || end - next < tail) return kBadUtf8;
  char32_t code_point = lead & (0x3FU >> tail);
  for (int i = 0; i < tail; ++i) {
    const char32_t bits = static_cast<unsigned char>(next[i]) ^ 0x80U;
    if (bits > 0x3F) return kBadUtf8;
    code_point = code_point << 6 | bits;
  }
  const bool overlong = tail > 1 && code_point < (tail == 2 ? 0x800U : 0x10000U);
  if (overlong || code_point > kMaxCodePoint || (code_point >= 0xD800 && code_point <= 0xDFFF)) return kBadUtf8;
  next += tail;
  return code_point;
}

inline void AppendUtf8(std::string& text, char32_t code_point) {
  const int tail = code_point < 0x80 ? 0 : code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
  text += static_cast<char>((tail == 0 ? 0 : 0xFF80U >> tail) | code_point >> 6 * tail);
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code_point >> 6 * i & 0x3F));
}

// Returns whether a character is one of Unicode's Default_Ignorable_Code_Points. Examples are the soft hyphen, the byte
// order mark, joiners and variation selectors. Text draws nothing for them, so no font needs them.
constexpr bool IsDefaultIgnorable(char32_t c) {
  const auto in = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
  if (c < 0x115F) return c == 0xAD || c == 0x34F || c == 0x61C;
  if (in(0x2070, 0xFDFF)) return c == 0x3164;
  return in(0x115F, 0x1160) || in(0x17B4, 0x17B5) || in(0x180B, 0x180F) || in(0x200B, 0x200F) || in(0x202A, 0x202E) ||
         in(0x2060, 0x206F) || in(0xFE00, 0xFE0F) || c == 0xFEFF || c == 0xFFA0 || in(0xFFF0, 0xFFF8) ||
         in(0x1BCA0, 0x1BCA3) || in(0x1D173, 0x1D17A) || in(0xE0000, 0xE0FFF);
}

// Returns whether a character is a no-break or narrow space. If a font lacks one, an ordinary space is drawn.
constexpr bool IsSpaceVariant(char32_t c) {
  return c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F;
}

}  // namespace fontbake
