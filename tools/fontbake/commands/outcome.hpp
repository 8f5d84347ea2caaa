// What a command gives back. Commands neither print nor write: their caller does, or only compares.
#pragma once

#include <optional>
#include <string>

#include <fontbake/font.hpp>

#include "base/failure.hpp"
#include "output/transaction.hpp"

namespace fontbake::tool {

struct Outcome {
  ChangeSet changes;
  Report report;
  std::optional<Font> font;  // The one that was made.
  std::string text;          // For standard output.
  std::string failure;       // If not empty, the command has failed for this reason, and `text` has the details.
};

}  // namespace fontbake::tool
