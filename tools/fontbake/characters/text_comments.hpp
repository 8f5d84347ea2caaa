// No player sees a file's comments, translators' notes and headers, so their characters need no glyphs.
#pragma once

#include <string>

#include "characters/text_kind.hpp"

namespace fontbake::tool {

// Overwrites comments, notes and headers with spaces. Line feeds stay, so that every line keeps its number. A comment
// that never ends is kept, because a character too many does less harm than one too few.
void BlankComments(TextSyntax syntax, std::string& text);

}  // namespace fontbake::tool
