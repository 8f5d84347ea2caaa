// fontbake bake
#pragma once

#include "bake.hpp"
#include "commands/outcome.hpp"
#include "output/grid_files.hpp"

namespace fontbake::tool {

struct BakeCommand {
  BakeOptions bake;
  GridOutput output;  // Without a path: the font's stem as a BMP, in the current folder.
  bool strict = false;
  bool for_gskit = false;
};

Outcome Run(const BakeCommand& command);

}  // namespace fontbake::tool
