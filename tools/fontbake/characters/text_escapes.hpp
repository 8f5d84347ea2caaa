// Escapes such as \u00e9, \xC3\xA9 and &eacute;, which stand for characters in a text file.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "characters/text_kind.hpp"

namespace fontbake::tool {

struct DecodedLine {
  std::string text;                   // UTF-8.
  std::vector<std::size_t> doubtful;  // The offsets in `text` of characters from escapes that may be no text at all.
  std::string fault;                  // Why an escape gives no character. It is empty if all of them give one.
  bool fault_is_doubtful = false;
};

// Every form of escape is decoded in every kind of file. `decoded` is overwritten, so that its memory is used again.
void DecodeEscapes(std::string_view line, TextKind kind, DecodedLine& decoded);

}  // namespace fontbake::tool
