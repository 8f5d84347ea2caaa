#include "characters/scripts.hpp"

#include <set>

namespace fontbake::tool {
namespace {

hb_unicode_general_category_t CategoryOf(char32_t c) {
  return hb_unicode_general_category(hb_unicode_funcs_get_default(), c);
}

// A spacing mark is a vowel sign that is written before, after or round its consonant, as in the scripts of India.
std::set<hb_script_t> FindScriptsWithSpacingMarks() {
  constexpr char32_t kDevanagari = 0x900, kPastAlphabets = 0x17000;
  std::set<hb_script_t> scripts;
  for (char32_t c = kDevanagari; c < kPastAlphabets; ++c) {
    if (CategoryOf(c) == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK) scripts.insert(ScriptOf(c));
  }
  return scripts;
}

}  // namespace

hb_script_t ScriptOf(char32_t code_point) {
  const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), code_point);
  const bool shared = script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
  return shared ? HB_SCRIPT_INVALID : script;
}

bool IsNonspacingMark(char32_t code_point) {
  const hb_unicode_general_category_t category = CategoryOf(code_point);
  return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
}

bool IsCombining(char32_t code_point) {
  return IsNonspacingMark(code_point) || CategoryOf(code_point) == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK;
}

bool IsRightToLeft(hb_script_t script) { return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL; }

bool IsRightToLeftLetter(char32_t code_point) {
  const hb_unicode_general_category_t category = CategoryOf(code_point);
  return category >= HB_UNICODE_GENERAL_CATEGORY_LOWERCASE_LETTER &&
         category <= HB_UNICODE_GENERAL_CATEGORY_UPPERCASE_LETTER && IsRightToLeft(ScriptOf(code_point));
}

bool ScriptToShape(char32_t code_point) {
  // European and East Asian text needs no look-up.
  if (code_point < 0x590 || (code_point >= 0x1E00 && code_point < 0xA800)) return false;
  const hb_script_t script = ScriptOf(code_point);
  if (script == HB_SCRIPT_INVALID || script == HB_SCRIPT_HANGUL || script == HB_SCRIPT_HAN) return false;
  if (IsRightToLeft(script) || script == HB_SCRIPT_MONGOLIAN) return true;
  static const std::set<hb_script_t> with_spacing_marks = FindScriptsWithSpacingMarks();
  return with_spacing_marks.contains(script);
}

std::string TagName(hb_tag_t tag) {
  std::string name;
  for (int shift = 24; shift >= 0; shift -= 8) {
    const auto c = static_cast<char>(tag >> shift);
    if (c != ' ') name += c > ' ' && c < 0x7F ? c : '?';
  }
  return name;
}

}  // namespace fontbake::tool
