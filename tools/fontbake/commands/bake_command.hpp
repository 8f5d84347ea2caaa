#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "bake/bake.hpp"
#include "commands/outcome.hpp"
#include "files/output_options.hpp"

namespace fontbake::tool {

struct BakeCommand {
  BakeOptions bake;  // Run fills in its grid and its workers from `output`.
  OutputOptions output;
  bool for_gskit = false;
  std::set<PageKind> fields = {};  // Each kind that the user asks for is kept, so that a second one can be refused.
};

// Returns the output's options. The default path is a BMP in the current folder, named after the font.
OutputOptions OutputOf(const BakeCommand& command);

Outcome Run(const BakeCommand& command);

// Returns the files that a bake may read, given its arguments that name inputs. Some may not exist. A fallback loses
// the settings after its #, and a Type 1 font brings the files that may hold its kerning.
std::vector<std::string> PossibleBakeInputs(std::span<const std::string> arguments);

}  // namespace fontbake::tool
