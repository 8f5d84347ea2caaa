// Which options are a manifest's keys.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "commands/options/job.hpp"

namespace fontbake::tool {

// "command", then the options of `bake` and of `convert` but those for a depfile. A name that both have is here once.
// They fill in a struct that is never run, so setting one only checks the value.
std::vector<BoundOption> ManifestKeys();

// Null if there is none.
BoundOption* FindOption(std::vector<BoundOption>& options, std::string_view name);

// An entry makes a font for each value of these keys, and {KEY} in its paths stands for the value. The language comes
// first, because it may change the other lists.
inline constexpr std::string_view kAxes[] = {"language", "size", "scale"};

// This key holds an object of keys for each of some languages.
inline constexpr std::string_view kPerLanguage = "per-language";

inline bool TakesSeveral(const OptionSpec& spec) {
  return spec.occurrence == Occurrence::Repeatable || spec.occurrence == Occurrence::List ||
         std::ranges::count(kAxes, std::string_view(spec.name)) != 0;
}

// The JSON Schema of a manifest.
std::string ManifestSchema();

}  // namespace fontbake::tool
