// fontbake inspect
#pragma once

#include <string>

#include <fontbake/load.hpp>

#include "commands/outcome.hpp"

namespace fontbake::tool {

struct InspectCommand {
  std::string font;
  LoadOptions load;
  bool json = false;
};

Outcome Run(const InspectCommand& command);

}  // namespace fontbake::tool
