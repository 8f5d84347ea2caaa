// A command returns an Outcome, and neither prints nor writes. Its caller can then write the files, or only compare
// them.
#pragma once

#include <string>

#include <fontbake/load.hpp>

#include "base/failure.hpp"
#include "files/transaction.hpp"

namespace fontbake::tool {

struct Outcome {
  ChangeSet changes;
  Report report;
  std::string font_path;     // If the command made a font, this names its main file among the changes.
  LoadOptions font_options;  // A game needs these options to load the font.
  std::string text;          // This goes to standard output.
  std::string log;           // This goes to standard error.
  std::string failure;       // A command that has failed gives the reason here, and the details in `text`.
  bool quiet = false;        // A quiet command prints only its warnings.
};

// Returns the lines that say what became of the files, followed by the notes and the warnings.
std::string Summary(const std::vector<FileResult>& files, const Report& report);

}  // namespace fontbake::tool
