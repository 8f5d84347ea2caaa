// The record says what earlier builds made, so that an entry can be skipped if none of its files has changed.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "files/transaction.hpp"
#include "manifest/claims.hpp"

namespace fontbake::tool {

// The paths start from the manifest's folder.
struct RecordedEntry {
  std::vector<std::string> inputs, outputs, warnings;
  std::string state;                // This is a hash of the files' names and contents.
  std::vector<std::string> hashes;  // Each output has a hash, except in a record from version 0.1.
  // The seal is a hash of where the manifest and the outputs really were, and of `hashes`. It no longer holds in a
  // record that was copied, moved or edited. Versions 0.1 and 0.2 wrote none.
  std::string seal;

  bool operator==(const RecordedEntry&) const = default;
};

using Record = std::map<std::string, RecordedEntry>;  // The key is a hash of the entry's options and of Versions().

// A record's paths start from the manifest's folder, so that the record holds from any current folder.
class RecordNames {
 public:
  explicit RecordNames(const std::string& manifest);

  std::string ToRecord(const std::string& path) const;
  std::string FromRecord(const std::string& name) const;

  // Returns the seal that an entry has if it was recorded for this manifest, where the files are now.
  std::string SealOf(const RecordedEntry& recorded, Claims& claims) const;

 private:
  std::string manifest_, folder_;
};

// Returns an empty record if the file is missing or damaged.
Record ReadRecord(const std::string& path);

// Returns where a manifest's record is, unless --record names another place.
std::string UsualRecordPath(const std::string& manifest);

// Returns the inputs and outputs of the other manifests in this one's folder, as their usual records list them.
std::vector<std::string> FilesOfOtherManifests(const std::string& manifest);

PlannedFile PlanRecord(const Record& record, const std::string& path);

}  // namespace fontbake::tool
