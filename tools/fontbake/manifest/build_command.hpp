#pragma once

#include "commands/outcome.hpp"
#include "manifest/builder.hpp"

namespace fontbake::tool {

struct BuildCommand {
  BuildOptions build;
  bool watch = false, json = false, quiet = false, verbose = false;
};

// Unlike other commands, a build writes its files itself, as soon as each font is ready. With --watch it also prints,
// and never returns.
Outcome Run(const BuildCommand& command);

// Returns the report as one line, so that the reports of --watch can be told apart. `failure` is empty if all went
// well.
std::string BuildAsJson(const BuildResult& built, const std::string& failure);

}  // namespace fontbake::tool
