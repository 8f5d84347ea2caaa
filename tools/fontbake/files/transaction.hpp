// A set of files is changed whole or not at all.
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
  bool may_replace = false;  // Without this, it is an error if a file with other contents is in its place.
  bool is_there = false;     // The file on disk has these bytes or the same meaning, so it is left alone.
};

struct ChangeSet {
  // A file that holds the checksums of others comes after them, so that a killed run leaves each file with a checksum.
  std::vector<PlannedFile> files;
  std::vector<std::string> stale;   // These are removed before any file is written.
  std::vector<std::string> inputs;  // These must not be changed under any name.
};

enum class FileFate : std::uint8_t { Written, Unchanged, Removed };

struct FileResult {
  std::string path;
  FileFate fate;
};

// Returns where a write to `path` would land, even if nothing is there yet.
std::filesystem::path FollowLinks(std::filesystem::path path);

// Returns whether the file is on disk already, and needs no writing.
bool IsUpToDate(const PlannedFile& file);

// Commit throws this when it has changed nothing.
struct CommitFailure : Failure {
  CommitFailure(const std::string& why, const char* then) : Failure(why + then), cause(why) {}
  std::string cause;  // The cause lacks the advice, so that a caller can give its own.
};

// Makes all of the changes, or throws and leaves everything as it was. Creates missing folders, writes through
// symbolic links, keeps a replaced file's permissions, and does not touch a file that is up to date. Several threads
// may commit at once.
std::vector<FileResult> Commit(const ChangeSet& changes);

}  // namespace fontbake::tool
