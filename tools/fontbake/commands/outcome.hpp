// What a command gives back. Commands neither print nor write: their caller does, or only compares.
#pragma once

#include <string>

#include <fontbake/load.hpp>

#include "base/failure.hpp"
#include "files/transaction.hpp"

namespace fontbake::tool {

struct Outcome {
  ChangeSet changes;
  Report report;
  std::string font_path;     // Of the font among the changes, if one was made.
  LoadOptions font_options;  // What a game must say to load that font.
  std::string text;          // For standard output.
  std::string log;           // For standard error.
  std::string failure;       // If not empty, the command has failed for this reason, and `text` has the details.
  bool quiet = false;        // Only its warnings are to be printed.
};

// For standard error: what became of the files, then the notes and the warnings.
std::string Summary(const std::vector<FileResult>& files, const Report& report);

}  // namespace fontbake::tool
