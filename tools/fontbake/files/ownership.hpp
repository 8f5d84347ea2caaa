// fontbake replaces or removes a file only if it wrote that file, and nobody has changed it since.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_set>

#include "base/workers.hpp"
#include "files/transaction.hpp"

namespace fontbake::tool {

// A Permission allows files to be replaced even though no checksum shows that they are ours.
struct Permission {
  bool force = false;
  std::unordered_set<std::string> recorded;  // A manifest's record knows the present contents of these files.

  bool Covers(const std::string& path) const { return force || recorded.contains(path); }
};

// Returns nothing for a file that cannot be read, or for a pipe or a device, whose reader could wait for ever.
std::optional<Bytes> ReadPlainFile(const std::string& path);

// Returns whether the file is empty, or has a checksum of its own that still holds.
bool IsOursUnchanged(const std::string& path);

// Takes the files of one font, and returns one for which none of their checksums holds, if there is one.
std::optional<std::string> FindWithoutChecksum(std::span<const std::string> paths);

// Marks each planned file that may replace what is on disk. The last of `files` is the font's main file, and its old
// version has the checksums that decide. Returns the old font's unchanged files that the new font does not have.
std::vector<std::string> Vouch(std::span<PlannedFile> files, const Permission& permission,
                               const Workers& workers = Workers(1));

}  // namespace fontbake::tool
