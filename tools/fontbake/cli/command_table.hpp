// The commands: their names, help and options.
#pragma once

#include <span>
#include <string_view>

#include "commands/options/job.hpp"

namespace fontbake::tool {

struct Command {
  const char* name;
  const char* summary;
  const char* examples;
  Job (*make_job)();
};

// The first is the one that needs no name on the command line.
std::span<const Command> AllCommands();

// Null if there is none.
const Command* FindCommand(std::string_view name);

}  // namespace fontbake::tool
