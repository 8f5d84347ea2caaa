// A number with its noun, for messages.
#pragma once

#include "base/strings.hpp"

namespace fontbake::tool {

// "1 glyph" or "2 glyphs".
inline std::string Counted(std::integral auto count, std::string_view noun) {
  return Concat(count, " ", noun, count == 1 ? "" : "s");
}

}  // namespace fontbake::tool
