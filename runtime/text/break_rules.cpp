#include "break_rules.hpp"

#include <string_view>

#include <fontbake/utf8.hpp>

namespace fontbake {
namespace {

constexpr bool In(char32_t c, char32_t first, char32_t last) { return c >= first && c <= last; }
constexpr bool IsOneOf(char32_t c, std::u32string_view set) { return set.find(c) != std::u32string_view::npos; }

// Ideographs, kana, Hangul syllables, full-width forms and emoji.
constexpr bool IsCjk(char32_t c) {
  return c >= 0x2E80 && (c <= 0xA4CF || In(c, 0xAC00, 0xD7A3) || In(c, 0xF900, 0xFAFF) || In(c, 0xFE30, 0xFE4F) ||
                         In(c, 0xFF01, 0xFFE6) || In(c, 0x1F300, 0x1FAFF) || In(c, 0x20000, 0x3FFFF));
}

constexpr bool IsGlue(char32_t c) { return IsOneOf(c, U"\u00A0\u2007\u2011\u200D\u202F\u2060\uFEFF"); }
constexpr bool IsDash(char32_t c) { return IsOneOf(c, U"-‐‒–—"); }
constexpr bool IsOpening(char32_t c) { return IsOneOf(c, U"([{$£¥«¿¡‘“〈《「『【〔〖〘〚〝（［｛｟｢＄￡￥"); }

}  // namespace

bool MustNotBeginLine(char32_t c) {
  if (c < 0x80) return IsOneOf(c, U"!%),.:;?]}");
  if (In(c, 0x3400, 0xD7A3)) return false;
  return In(c, 0x300, 0x36F) || In(c, 0x3099, 0x309E) || In(c, 0x31F0, 0x31FF) || In(c, 0xFF67, 0xFF70) ||
         In(c, 0x1F3FB, 0x1F3FF) || IsDefaultIgnorable(c) ||
         IsOneOf(c,
                 U"»’”‥…‼⁇⁈⁉、。々〉》」』】〕〗〙〛〜〞〟〻ぁぃぅぇぉっゃゅょゎゕゖ゠ァィゥェォッャュョヮヵヶ・ーヽヾ"
                 U"！％），．：；？］｝～｠｡｣､･ﾞﾟ");
}

bool MayBreak(char32_t first, char32_t left, char32_t right) {
  if (IsBreakingSpace(right)) return false;
  if (IsBreakingSpace(left)) return !IsCjk(right) || !MustNotBeginLine(right);
  if (left == kSoftHyphen) return !IsGlue(right);
  // A dash that begins a word is a minus sign, or opens speech.
  const bool after_dash = IsDash(left) && !IsDash(right) && !IsBreakingSpace(first);
  if (!after_dash && !IsCjk(left) && !IsCjk(right)) return false;
  return !IsGlue(left) && !IsGlue(right) && !IsOpening(left) && !MustNotBeginLine(right);
}

}  // namespace fontbake
