// fontbake bake
#pragma once

#include "bake.hpp"
#include "commands/outcome.hpp"
#include "output/output_options.hpp"

namespace fontbake::tool {

struct BakeCommand {
  BakeOptions bake;      // Its grid and its workers come from `output`.
  OutputOptions output;  // Without a path: the font's stem as a BMP, in the current folder.
  bool for_gskit = false;
};

// With its path filled in.
OutputOptions OutputOf(const BakeCommand& command);

Outcome Run(const BakeCommand& command);

// The files of the font and its fallbacks, and those that may hold a Type 1 font's kerning. Some may not exist.
std::vector<std::string> PossibleFontInputs(const BakeOptions& bake);

}  // namespace fontbake::tool
