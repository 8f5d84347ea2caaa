// The commands: their names, help and options.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "cli/option.hpp"
#include "commands/outcome.hpp"

namespace fontbake::tool {

// One use of a command: set its options, then run it. `run` owns the struct that the options fill in.
struct Job {
  std::vector<BoundOption> options;
  std::function<Outcome(const std::vector<BoundOption>& options)> run;
  OutputOptions* output = nullptr;  // Within that struct, if the command makes a font.

  // Throws UsageError, before any work is done, if an option that is given cannot apply to the output.
  Outcome Run() const { return run(options); }
};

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
