// A depfile tells Make or Ninja what an output was made from.
#pragma once

#include <string>
#include <vector>

#include "files/ownership.hpp"

namespace fontbake::tool {

struct DepfileOptions {
  std::string path;                  // No depfile is written if the path is empty.
  std::vector<std::string> targets;  // If there are any targets, they take the place of the outputs.
  bool lists_companions = false;     // With this, the target also depends on the pages or the widths file.

  void Check() const;  // Throws UsageError if the options do not go together.
};

// Adds a depfile which says that `outputs` depend on the inputs of `changes`. If the rule's target is a stamp file, it
// also depends on the `guarded` files, so that a deleted one is made again. Throws for a name that Make cannot read.
void AddDepfile(const DepfileOptions& options, const std::vector<std::string>& outputs,
                const std::vector<std::string>& guarded, const Permission& permission, ChangeSet& changes);

}  // namespace fontbake::tool
