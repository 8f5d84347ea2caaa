// Which options are a manifest's keys.
#pragma once

#include <string_view>
#include <vector>

#include "commands/options/job.hpp"

namespace fontbake::tool {

// "command", then the options of `bake` and of `convert` but those for a depfile. A name that both have is here once.
// They fill in a struct that is never run, so setting one only checks the value.
std::vector<BoundOption> ManifestKeys();

// Null if there is none.
BoundOption* FindOption(std::vector<BoundOption>& options, std::string_view name);

inline bool TakesSeveral(const OptionSpec& spec) {
  return spec.occurrence == Occurrence::Repeatable || spec.occurrence == Occurrence::List ||
         std::string_view(spec.name) == "size";
}

// The JSON Schema of a manifest.
std::string ManifestSchema();

}  // namespace fontbake::tool
