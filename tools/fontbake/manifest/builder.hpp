// A build brings a manifest's outputs up to date. With --check, it only finds those that are out of date.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "manifest/manifest.hpp"
#include "manifest/orphans.hpp"

namespace fontbake::tool {

struct BuildOptions {
  std::string manifest;
  std::string record;  // The default is a hidden file beside the manifest.
  DepfileOptions depfile;
  bool check = false, previews = false;
  Permission permission;
  Workers workers;
};

enum class EntryStatus : std::uint8_t {
  Built,      // Some file changed.
  Unchanged,  // The entry ran, and its files were right already.
  Skipped,    // The record showed that the entry need not run.
  Stale,      // A check found that a build would change a file.
  Failed,
};

struct EntryResult {
  EntryStatus status = EntryStatus::Failed;
  std::vector<FileResult> files;  // After a check, these say what a build would do.
  std::vector<std::string> inputs;
  Report report;
  std::string error;
};

struct BuildResult {
  std::vector<Entry> entries;
  std::vector<EntryResult> results;  // Each entry has the result at the same index.
  std::vector<Orphans> orphans;      // A build has removed those that are not kept. A check has only found them.
  std::vector<std::string> warnings;
  std::string error;  // Writing the depfile can still fail after the fonts are written.
};

// Throws, with nothing written, if the manifest is wrong. An entry that fails has the error in its own result.
BuildResult Build(const BuildOptions& options);

// Returns the files that the entries which succeeded have on disk.
std::vector<std::string> OutputsOf(const BuildResult& built);

// Returns the manifest and every file that it is known to depend on. A half-written manifest is no error.
std::vector<std::string> FilesToWatch(const BuildOptions& options);

}  // namespace fontbake::tool
