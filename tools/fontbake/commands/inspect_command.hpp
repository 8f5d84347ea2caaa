// fontbake inspect
#pragma once

#include <string>
#include <vector>

#include "commands/bitmap_input.hpp"
#include "commands/outcome.hpp"

namespace fontbake::tool {

struct InspectCommand {
  BitmapInput input;                    // Its path may also name a source font.
  std::vector<std::string> chars_from;  // If there are any, the answer is what the font lacks of them.
  std::string language;                 // A BCP 47 tag, or empty.
  bool unshaped = false;                // The game shapes and reorders text itself.
  bool json = false;
};

Outcome Run(const InspectCommand& command);

}  // namespace fontbake::tool
