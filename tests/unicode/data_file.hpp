// These functions read the test files of the Unicode Character Database.
#pragma once

#include <cstdlib>
#include <fstream>
#include <string>

#include <doctest/doctest.h>

namespace fontbake::test {

// Gives each line that is not empty, without its comment.
template <class Visitor>
void ForEachDataLine(const std::string& name, Visitor visit) {
  std::ifstream file(FONTBAKE_UNICODE_DATA "/" + name);
  REQUIRE_MESSAGE(file.is_open(), name);
  for (std::string line; std::getline(file, line);) {
    if (const std::size_t comment = line.find('#'); comment != std::string::npos) line.resize(comment);
    if (!line.empty()) visit(line);
  }
}

// Calls `visit` with each word before the next semicolon, and gives what follows that.
template <class Visitor>
const char* ForEachWord(const char* at, Visitor visit) {
  while (*at != '\0' && *at != ';') {
    const char* const word = at;
    while (*at != '\0' && *at != ';' && *at != ' ' && *at != '\t') ++at;
    if (at == word) {
      ++at;
    } else {
      visit(std::string_view(word, at - word));
    }
  }
  return *at == ';' ? at + 1 : at;
}

inline char32_t Hex(std::string_view word) { return static_cast<char32_t>(std::strtoul(word.data(), nullptr, 16)); }

}  // namespace fontbake::test
