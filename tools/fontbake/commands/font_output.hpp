// `bake` and `convert` share these steps, which fit the effects to the output and plan its files.
#pragma once

#include <string>
#include <vector>

#include "commands/outcome.hpp"
#include "effects/effects.hpp"
#include "files/output_options.hpp"

namespace fontbake::tool {

Channels ChannelsOf(const OutputOptions& output);

// Returns whether the output holds advances and kerning that are not whole pixels.
bool KeepsFractions(const OutputOptions& output, bool is_field);

// Throws UsageError for effects that the output cannot hold.
EffectOptions EffectsFor(const OutputOptions& output, EffectOptions effects, Report& report);

// Gives the outcome the files of a font that is arranged for the output.
void PlanOutput(const Font& font, const OutputOptions& output, std::vector<std::string> inputs, Outcome& outcome);

// Returns the font that a game will load from the planned files.
Font LoadOutput(const Outcome& outcome);

// Returns the files that are planned, with the font's main file first. They point into `outcome`.
std::vector<MemoryFile> FilesOf(const Outcome& outcome);

}  // namespace fontbake::tool
