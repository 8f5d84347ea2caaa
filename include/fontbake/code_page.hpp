// A CodePage says which character each of the 256 byte values stands for, in a grid or in a game's 8-bit strings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace fontbake {

class CodePage {
 public:
  // The default code page is Windows-1252.
  constexpr CodePage() = default;

  // Finds a code page by a name such as "cp1251", "windows-1251", "1251", "latin1", "ISO-8859-1" or "koi8-r". Upper and
  // lower case are the same.
  static std::optional<CodePage> Find(std::string_view name);

  // Returns the names of all code pages, separated by ", ".
  static std::string AllNames();

  const char* name() const;  // Returns a name such as "cp1251" or "latin1".
  int number() const;        // Returns the number that Windows uses, such as 1251 or 28591.

  // These convert between bytes and code points. Every byte has its own code point, so that text can use every cell of
  // a grid. An undefined byte below 0xA0 becomes the C1 control with the same value, as on Windows. Any other undefined
  // byte becomes the private-use character U+F700 + byte.
  char32_t ToUnicode(std::uint8_t byte) const;
  std::optional<std::uint8_t> FromUnicode(char32_t code_point) const;

  // Returns false for control bytes, and for bytes that the code page does not define.
  bool IsPrintable(std::uint8_t byte) const;

  friend bool operator==(CodePage a, CodePage b) { return a.index_ == b.index_; }
  friend bool operator!=(CodePage a, CodePage b) { return a.index_ != b.index_; }

 private:
  std::uint8_t index_ = 0;
};

}  // namespace fontbake
