// Telling Make or Ninja what an output was made from.
#pragma once

#include <string>
#include <vector>

#include "files/ownership.hpp"

namespace fontbake::tool {

struct DepfileOptions {
  std::string path;                  // If empty, there is none.
  std::vector<std::string> targets;  // If any, in place of the outputs.
  bool lists_companions = false;     // The target then depends on the written files that the user did not name.

  void Check() const;  // Throws UsageError.
};

// Adds the file that says that `outputs` depend on the changes' inputs. If the rule's target is a stamp, it also
// depends on the `guarded` files, so that a deleted one is made again. Throws for an input or a target that Make cannot
// read.
void AddDepfile(const DepfileOptions& options, const std::vector<std::string>& outputs,
                const std::vector<std::string>& guarded, const Permission& permission, ChangeSet& changes);

}  // namespace fontbake::tool
