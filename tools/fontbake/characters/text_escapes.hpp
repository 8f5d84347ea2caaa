// Escapes such as \u00e9, \xC3\xA9 and &eacute; stand for characters in a text file.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "characters/text_kind.hpp"

namespace fontbake::tool {

struct DecodedLine {
  std::string text;                   // The text is UTF-8.
  std::vector<std::size_t> doubtful;  // The characters at these offsets come from escapes that may be no text at all.
  std::string fault;                  // If an escape gives no character, this says why.
  bool fault_is_doubtful = false;
};

// Every form of escape is decoded in every kind of file. `decoded` is overwritten, so that its memory is used again.
void DecodeEscapes(std::string_view line, TextKind kind, DecodedLine& decoded);

}  // namespace fontbake::tool
