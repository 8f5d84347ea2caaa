// These functions give what Unicode says about scripts, and about the characters that shaping acts on.
#pragma once

#include <string>

#include "sources/outline/harfbuzz.hpp"

namespace fontbake::tool {

// Returns HB_SCRIPT_INVALID for digits, punctuation and the like, which take their neighbours' script.
hb_script_t ScriptOf(char32_t code_point);

// A nonspacing mark is drawn on the character before it, like an accent or the frame of a keycap.
bool IsNonspacingMark(char32_t code_point);

// A combining character means nothing without a letter. That includes vowel signs that take room of their own.
bool IsCombining(char32_t code_point);

constexpr bool IsVariationSelector(char32_t c) {
  return (c >= 0xFE00 && c <= 0xFE0F) || (c >= 0xE0100 && c <= 0xE01EF);
}

// Decomposed Korean spells its syllables with jamo.
constexpr bool IsJamo(char32_t c) {
  return (c >= 0x1100 && c <= 0x11FF) || (c >= 0xA960 && c <= 0xA97F) || (c >= 0xD7B0 && c <= 0xD7FF);
}

inline constexpr char32_t kZeroWidthJoiner = 0x200D, kKeycap = 0x20E3;
constexpr bool IsSkinTone(char32_t c) { return c >= 0x1F3FB && c <= 0x1F3FF; }
constexpr bool IsFlagLetter(char32_t c) { return c >= 0x1F1E6 && c <= 0x1F1FF; }
constexpr bool IsEmojiTag(char32_t c) { return c >= 0xE0020 && c <= 0xE007F; }

// Emoji glue can make one emoji of itself and the character before it.
constexpr bool IsEmojiGlue(char32_t c) {
  return c == kZeroWidthJoiner || c == kKeycap || IsSkinTone(c) || IsFlagLetter(c) || IsEmojiTag(c);
}

// This covers every block that has emoji, from the arrows on, so it is wider than IsEmoji.
constexpr bool IsPictograph(char32_t c) { return (c >= 0x2190 && c < 0x2C00) || (c >= 0x1F000 && c < 0x1FB00); }

bool IsRightToLeft(hb_script_t script);
bool IsRightToLeftLetter(char32_t code_point);

// Returns whether nearly every word of the character's script needs shaping. Use it for characters that come with no
// text to judge.
bool ScriptToShape(char32_t code_point);

// Returns the letters of an OpenType or ISO 15924 tag, such as "wght".
std::string TagName(hb_tag_t tag);

}  // namespace fontbake::tool
