// fontbake build
#pragma once

#include "commands/outcome.hpp"
#include "manifest/builder.hpp"

namespace fontbake::tool {

struct BuildCommand {
  BuildOptions build;
  bool watch = false, json = false, quiet = false, verbose = false;
};

// Unlike the other commands it writes its files itself, each font's as soon as they are ready. When it watches, it
// prints as well, and never returns.
Outcome Run(const BuildCommand& command);

// On one line, so that the reports of --watch can be told apart. `failure` is empty if all went well.
std::string BuildAsJson(const BuildResult& built, const std::string& failure);

}  // namespace fontbake::tool
