// The one rule for files: fontbake replaces or removes only what it wrote, unchanged.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_set>

#include "base/workers.hpp"
#include "files/transaction.hpp"

namespace fontbake::tool {

// What may be replaced even though no checksum speaks for it.
struct Permission {
  bool force = false;
  std::unordered_set<std::string> recorded;  // Paths whose present contents a manifest's record knows.

  bool Covers(const std::string& path) const { return force || recorded.contains(path); }
};

// Returns nothing for a file that cannot be read, or for a pipe or a device, whose reader could wait for ever.
std::optional<Bytes> ReadPlainFile(const std::string& path);

// Whether the file is empty, or has a checksum of its own that still holds.
bool IsOursUnchanged(const std::string& path);

// Returns one of a font's files for which no checksum in these files holds, if there is such a file.
std::optional<std::string> FindWithoutChecksum(std::span<const std::string> paths);

// Marks each of a font's files that may replace what is on disk, going by the checksums in the file that the last of
// them replaces. Returns the other unchanged files that those checksums list, which the new font does not have.
std::vector<std::string> Vouch(std::span<PlannedFile> files, const Permission& permission,
                               const Workers& workers = Workers(1));

}  // namespace fontbake::tool
