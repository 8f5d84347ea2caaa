// What the 256 bytes of a grid, or of a game's 8-bit strings, mean.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace fontbake {

class CodePage {
 public:
  // Windows-1252.
  constexpr CodePage() = default;

  // Takes "cp1251", "windows-1251", "1251", "latin1", "ISO-8859-1", "koi8-r" and so on, in either case.
  static std::optional<CodePage> Find(std::string_view name);

  // The names of all code pages, separated by ", ".
  static std::string AllNames();

  const char* name() const;  // "cp1251", "latin1".
  int number() const;        // Windows' identifier: 1251, 28591.

  // Each byte has a code point of its own, so that no cell is out of reach. One that the code page leaves undefined
  // gives the C1 control of its value below 0xA0, as on Windows, and the private-use U+F700 + byte from there on.
  char32_t ToUnicode(std::uint8_t byte) const;
  std::optional<std::uint8_t> FromUnicode(char32_t code_point) const;

  // False for control bytes and undefined ones.
  bool IsPrintable(std::uint8_t byte) const;

  friend bool operator==(CodePage a, CodePage b) { return a.index_ == b.index_; }
  friend bool operator!=(CodePage a, CodePage b) { return a.index_ != b.index_; }

 private:
  std::uint8_t index_ = 0;
};

}  // namespace fontbake
