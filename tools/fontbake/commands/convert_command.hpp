// fontbake convert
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
  std::vector<std::string> chars, chars_from;  // Without either, all characters are kept.
  std::string language;                        // A BCP 47 tag, or empty.
  bool allow_missing = false;
  bool unshaped = false;  // The game shapes and reorders text itself.
  bool kerning = true;
  bool both_cases = false;    // A letter that the input has in only one case serves the other too.
  std::set<PageKind> fields;  // These kinds of distance field were asked for. More than one is an error.
  EffectOptions effects;
  Fixes fixes;
};

// Throws UsageError if it has no path.
OutputOptions OutputOf(const ConvertCommand& command);

Outcome Run(const ConvertCommand& command);

}  // namespace fontbake::tool
