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

// The first command is the default, which runs if the command line names none.
std::span<const Command> AllCommands();

// Returns null if no command has this name.
const Command* FindCommand(std::string_view name);

}  // namespace fontbake::tool
