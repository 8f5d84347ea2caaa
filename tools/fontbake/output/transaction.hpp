// Changing a set of files whole or not at all.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include <fontbake/picture.hpp>

namespace fontbake::tool {

struct PlannedFile {
  std::string path;
  Bytes bytes;
};

struct ChangeSet {
  std::vector<PlannedFile> files;
  std::vector<std::string> stale;   // To remove.
  std::vector<std::string> inputs;  // Never to change, under any name.
};

enum class FileFate : std::uint8_t { Written, Unchanged, Removed };

struct FileResult {
  std::string path;
  FileFate fate;
};

// Where a write to `path` would land, also if nothing is there yet.
std::filesystem::path FollowLinks(std::filesystem::path path);

// Whether a file with exactly these bytes is there already.
bool IsUpToDate(const PlannedFile& file);

// Makes all of the changes, or throws and leaves everything as it was. Creates missing folders, writes through
// symbolic links, keeps a replaced file's permissions, and does not touch a file that is up to date. Several threads
// may commit at once.
std::vector<FileResult> Commit(const ChangeSet& changes);

}  // namespace fontbake::tool
