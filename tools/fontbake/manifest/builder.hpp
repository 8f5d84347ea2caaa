// Bringing a manifest's outputs up to date, or finding those that are not.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "manifest/manifest.hpp"
#include "manifest/orphans.hpp"

namespace fontbake::tool {

struct BuildOptions {
  std::string manifest;
  std::string record;  // If empty, a hidden file beside the manifest.
  DepfileOptions depfile;
  bool check = false, previews = false;
  Permission permission;
  Workers workers;
};

enum class EntryStatus : std::uint8_t {
  Built,      // Some file changed.
  Unchanged,  // It ran, and its files were right.
  Skipped,    // The record showed that it need not run.
  Stale,      // Only in a check.
  Failed,
};

struct EntryResult {
  EntryStatus status = EntryStatus::Failed;
  std::vector<FileResult> files;  // In a check, what a build would do.
  std::vector<std::string> inputs;
  Report report;
  std::string error;
};

struct BuildResult {
  std::vector<Entry> entries;
  std::vector<EntryResult> results;  // One for each.
  std::vector<Orphans> orphans;      // A build has removed those that are not kept. A check has only found them.
  std::vector<std::string> warnings;
  std::string error;  // Of the depfile, which comes after the fonts are written.
};

// Throws, with nothing written, if the manifest is wrong. One entry's failure is only its result.
BuildResult Build(const BuildOptions& options);

// Returns the files that the entries which succeeded have on disk.
std::vector<std::string> OutputsOf(const BuildResult& built);

// The manifest and whatever it is known to depend on, even if it is half written.
std::vector<std::string> FilesToWatch(const BuildOptions& options);

}  // namespace fontbake::tool
