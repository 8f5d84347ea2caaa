// The parts of a text file that no player sees: comments, translators' notes and headers.
#pragma once

#include <string>

#include "characters/text_kind.hpp"

namespace fontbake::tool {

// Overwrites those parts with spaces, and keeps their line feeds so that every line keeps its number. A comment that
// never ends is kept, because a character too many does less harm than one too few.
void BlankComments(TextSyntax syntax, std::string& text);

}  // namespace fontbake::tool
