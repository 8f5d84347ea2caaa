// The `charset` of a .fnt is one of Windows' character sets. Text gives its name, and binary gives its number.
#pragma once

#include <optional>
#include <string>

#include <fontbake/code_page.hpp>

#include "../names.hpp"

namespace fontbake::fnt {

struct Charset {
  const char* name;
  int number, code_page;
};

inline constexpr Charset kCharsets[] = {{"ANSI", 0, 1252},     {"GREEK", 161, 1253},   {"TURKISH", 162, 1254},
                                        {"BALTIC", 186, 1257}, {"RUSSIAN", 204, 1251}, {"EASTEUROPE", 238, 1250},
                                        {"OEM", 255, 437}};

inline const Charset* FindCharset(const std::string& name_or_number) {
  for (const Charset& charset : kCharsets) {
    if (SameName(name_or_number, charset.name) || name_or_number == std::to_string(charset.number)) return &charset;
  }
  return nullptr;
}

inline std::optional<CodePage> CodePageOf(const std::string& charset) {
  const Charset* known = FindCharset(charset);
  return CodePage::Find(known != nullptr ? std::to_string(known->code_page) : charset);
}

inline std::string CharsetOf(CodePage code_page) {
  if (code_page == CodePage()) return "";
  for (const Charset& charset : kCharsets) {
    if (charset.code_page == code_page.number()) return charset.name;
  }
  return code_page.name();
}

}  // namespace fontbake::fnt
