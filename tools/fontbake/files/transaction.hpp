// Changing a set of files whole or not at all.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include <fontbake/stored_image.hpp>

#include "base/failure.hpp"

namespace fontbake::tool {

struct PlannedFile {
  std::string path;
  Bytes bytes;
  bool may_replace = false;  // Without it, a file with other contents in its place is an error.
  bool is_there = false;     // The file in its place says the same in other bytes.
};

struct ChangeSet {
  // A file that holds the checksums of others comes after them, so that a killed run leaves each one vouched for.
  std::vector<PlannedFile> files;
  std::vector<std::string> stale;   // To remove, before any file is written.
  std::vector<std::string> inputs;  // Never to change, under any name.
};

enum class FileFate : std::uint8_t { Written, Unchanged, Removed };

struct FileResult {
  std::string path;
  FileFate fate;
};

// Where a write to `path` would land, also if nothing is there yet.
std::filesystem::path FollowLinks(std::filesystem::path path);

// Whether the file is there already, and needs no writing.
bool IsUpToDate(const PlannedFile& file);

// Why Commit changed nothing.
struct CommitFailure : Failure {
  CommitFailure(const std::string& why, const char* then) : Failure(why + then), cause(why) {}
  std::string cause;  // Without the advice.
};

// Makes all of the changes, or throws and leaves everything as it was. Creates missing folders, writes through
// symbolic links, keeps a replaced file's permissions, and does not touch a file that is up to date. Several threads
// may commit at once.
std::vector<FileResult> Commit(const ChangeSet& changes);

}  // namespace fontbake::tool
