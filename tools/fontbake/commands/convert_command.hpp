#pragma once

#include <set>
#include <string>
#include <vector>

#include "arrange/fixes.hpp"
#include "commands/bitmap_input.hpp"
#include "commands/outcome.hpp"
#include "effects/effects.hpp"
#include "files/output_options.hpp"

namespace fontbake::tool {

struct ConvertCommand {
  BitmapInput input;
  OutputOptions output;
  std::vector<std::string> chars, chars_from;  // If both are empty, all characters are kept.
  std::string language;                        // This is a BCP 47 tag, or empty.
  bool allow_missing = false;
  bool unshaped = false;  // The game shapes and reorders text itself.
  bool kerning = true;
  bool both_cases = false;    // A letter that the input has in only one case serves the other too.
  std::set<PageKind> fields;  // Each kind that the user asks for is kept, so that a second one can be refused.
  EffectOptions effects;
  Fixes fixes;
};

// Throws UsageError if the output has no path.
OutputOptions OutputOf(const ConvertCommand& command);

Outcome Run(const ConvertCommand& command);

}  // namespace fontbake::tool
