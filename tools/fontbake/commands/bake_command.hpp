// fontbake bake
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
  BakeOptions bake;      // Its grid and its workers come from `output`.
  OutputOptions output;  // Without a path: the font's stem as a BMP, in the current folder.
  bool for_gskit = false;
  std::set<PageKind> fields = {};  // These kinds of distance field were asked for. More than one is an error.
};

// With its path filled in.
OutputOptions OutputOf(const BakeCommand& command);

Outcome Run(const BakeCommand& command);

// The files that a bake may read, from its arguments that name inputs. A fallback loses its settings, and a Type 1 font
// brings the files that may hold its kerning. Some may not exist.
std::vector<std::string> PossibleBakeInputs(std::span<const std::string> arguments);

}  // namespace fontbake::tool
