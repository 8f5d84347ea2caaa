// A manifest's keys are the options of `bake` and `convert`.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "commands/options/job.hpp"

namespace fontbake::tool {

// Returns "command", and then each option of `bake` or `convert` once, except the depfile's. They fill in a struct that
// is never run, so setting one only checks the value.
std::vector<BoundOption> ManifestKeys();

// Returns null if no option has this name.
BoundOption* FindOption(std::vector<BoundOption>& options, std::string_view name);

// An entry makes a font for each value of these keys, and {KEY} in its paths stands for the value. The language comes
// first, because it may change the other lists.
inline constexpr std::string_view kAxes[] = {"language", "size", "scale"};

// The value of this key maps languages to their own settings.
inline constexpr std::string_view kPerLanguage = "per-language";

inline bool TakesSeveral(const OptionSpec& spec) {
  return spec.occurrence == Occurrence::Repeatable || spec.occurrence == Occurrence::List ||
         std::ranges::count(kAxes, std::string_view(spec.name)) != 0;
}

std::string ManifestSchema();

}  // namespace fontbake::tool
