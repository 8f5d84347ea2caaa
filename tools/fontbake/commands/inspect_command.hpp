#pragma once

#include <string>
#include <vector>

#include "commands/bitmap_input.hpp"
#include "commands/outcome.hpp"

namespace fontbake::tool {

struct InspectCommand {
  BitmapInput input;                    // The path may also name a source font.
  std::vector<std::string> chars_from;  // With these files, the command lists what the font lacks for their text.
  std::string language;                 // This is a BCP 47 tag, or empty.
  bool unshaped = false;                // The game shapes and reorders text itself.
  bool json = false;
};

Outcome Run(const InspectCommand& command);

}  // namespace fontbake::tool
