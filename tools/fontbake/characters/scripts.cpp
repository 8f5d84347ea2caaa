#include "characters/scripts.hpp"

#include <algorithm>

namespace fontbake::tool {
namespace {

struct NamedScript {
  hb_script_t script;
  const char* name;
};

// Thai and Lao are not here: their marks have no advance, and are legible where the font puts them.
// clang-format off
constexpr NamedScript kShapedScripts[] = {
    {HB_SCRIPT_ARABIC, "Arabic"}, {HB_SCRIPT_HEBREW, "Hebrew"}, {HB_SCRIPT_SYRIAC, "Syriac"},
    {HB_SCRIPT_THAANA, "Thaana"}, {HB_SCRIPT_NKO, "N'Ko"}, {HB_SCRIPT_ADLAM, "Adlam"},
    {HB_SCRIPT_DEVANAGARI, "Devanagari"}, {HB_SCRIPT_BENGALI, "Bengali"}, {HB_SCRIPT_GURMUKHI, "Gurmukhi"},
    {HB_SCRIPT_GUJARATI, "Gujarati"}, {HB_SCRIPT_ORIYA, "Odia"}, {HB_SCRIPT_TAMIL, "Tamil"},
    {HB_SCRIPT_TELUGU, "Telugu"}, {HB_SCRIPT_KANNADA, "Kannada"}, {HB_SCRIPT_MALAYALAM, "Malayalam"},
    {HB_SCRIPT_SINHALA, "Sinhala"}, {HB_SCRIPT_TIBETAN, "Tibetan"}, {HB_SCRIPT_MYANMAR, "Myanmar"},
    {HB_SCRIPT_KHMER, "Khmer"}, {HB_SCRIPT_MONGOLIAN, "Mongolian"}, {HB_SCRIPT_BALINESE, "Balinese"},
    {HB_SCRIPT_JAVANESE, "Javanese"}, {HB_SCRIPT_SUNDANESE, "Sundanese"}, {HB_SCRIPT_TAI_THAM, "Tai Tham"},
    {HB_SCRIPT_CHAM, "Cham"}, {HB_SCRIPT_CHAKMA, "Chakma"}, {HB_SCRIPT_MEETEI_MAYEK, "Meetei Mayek"}};
// clang-format on

}  // namespace

hb_script_t ScriptOf(char32_t code_point) {
  const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), code_point);
  const bool shared = script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
  return shared ? HB_SCRIPT_INVALID : script;
}

bool IsNonspacingMark(char32_t code_point) {
  const hb_unicode_general_category_t category =
      hb_unicode_general_category(hb_unicode_funcs_get_default(), code_point);
  return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
}

std::optional<std::string> ScriptToShape(char32_t code_point) {
  // European and East Asian text is settled at once.
  if (code_point < 0x590 || (code_point >= 0x1E00 && code_point < 0xA800)) return std::nullopt;
  const hb_script_t script = ScriptOf(code_point);
  const NamedScript* named = std::ranges::find(kShapedScripts, script, &NamedScript::script);
  if (named != std::end(kShapedScripts)) return named->name;
  if (hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL) return TagName(script);
  return std::nullopt;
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
