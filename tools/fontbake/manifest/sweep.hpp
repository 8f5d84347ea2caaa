// After a build, the sweep removes the files of fonts that have left the manifest.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "manifest/builder.hpp"
#include "manifest/claims.hpp"
#include "manifest/record.hpp"

namespace fontbake::tool {

// Adds to `built` the files that `last` lists and no entry writes now, and removes those that may go, unless this is a
// check. Files that cannot be judged yet are added to `next`. `list_needed` gives the files that must stay. It reads
// other manifests' records, so it is called only if there is something to remove.
void SweepOrphans(const BuildOptions& options, const RecordNames& names, const Record& last, Claims& claims,
                  const std::function<std::vector<std::string>()>& list_needed, BuildResult& built, Record& next);

}  // namespace fontbake::tool
