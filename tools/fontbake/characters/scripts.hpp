// Writing systems, and which of them the runtime cannot lay out.
#pragma once

#include <optional>
#include <string>

#include "sources/outline/harfbuzz.hpp"

namespace fontbake::tool {

// HB_SCRIPT_INVALID for digits, punctuation and the like, which take their neighbours' script.
hb_script_t ScriptOf(char32_t code_point);

// The name of the character's script, if text in it must be shaped or reordered.
std::optional<std::string> ScriptToShape(char32_t code_point);

// "wght" for an OpenType or ISO 15924 tag.
std::string TagName(hb_tag_t tag);

}  // namespace fontbake::tool
