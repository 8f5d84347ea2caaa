// What earlier builds made, so that an entry whose files are all as they were then can be skipped.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "files/transaction.hpp"

namespace fontbake::tool {

// Its paths are as from the manifest.
struct RecordedEntry {
  std::vector<std::string> inputs, outputs, warnings;
  std::string state;                // A hash of these files' names and contents.
  std::vector<std::string> hashes;  // Of each output. A record from version 0.1 has none.
};

using Record = std::map<std::string, RecordedEntry>;  // By a hash of the options and the versions.

// Empty if the file is missing or damaged.
Record ReadRecord(const std::string& path);

PlannedFile PlanRecord(const Record& record, const std::string& path);

}  // namespace fontbake::tool
