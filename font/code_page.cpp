#include <fontbake/code_page.hpp>

#include <iterator>

#include "code_page_tables.hpp"

namespace fontbake {

std::optional<CodePage> CodePage::Find(std::string_view name) {
  std::string plain;
  for (const char c : name) {
    if (c != '-' && c != '_') plain += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  // NOLINTNEXTLINE(bugprone-too-small-loop-variable): There are far fewer than 256 code pages.
  for (CodePage page; page.index_ < std::size(kCodePageTables); ++page.index_) {
    const CodePageTable& table = kCodePageTables[page.index_];
    if (plain == table.name || plain == table.alias || plain == std::to_string(table.number)) return page;
  }
  return std::nullopt;
}

std::string CodePage::AllNames() {
  std::string names;
  for (const CodePageTable& table : kCodePageTables) names.append(names.empty() ? "" : ", ").append(table.name);
  return names;
}

const char* CodePage::name() const { return kCodePageTables[index_].name; }

int CodePage::number() const { return kCodePageTables[index_].number; }

char32_t CodePage::ToUnicode(std::uint8_t byte) const {
  return byte < 0x80 ? byte : kCodePageTables[index_].upper_half[byte - 0x80];
}

std::optional<std::uint8_t> CodePage::FromUnicode(char32_t code_point) const {
  if (code_point < 0x80) return static_cast<std::uint8_t>(code_point);
  for (int i = 0; i < 0x80; ++i) {
    if (kCodePageTables[index_].upper_half[i] == code_point) return static_cast<std::uint8_t>(0x80 + i);
  }
  return std::nullopt;
}

bool CodePage::IsPrintable(std::uint8_t byte) const {
  const char32_t c = ToUnicode(byte);
  return c >= 0x20 && (c < 0x7F || c >= 0xA0) && c != 0xF700U + byte;
}

}  // namespace fontbake
