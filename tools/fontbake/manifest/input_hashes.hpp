// Each input of a build is hashed once, however many entries use it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>
#include <string>
#include <unordered_map>

#include "base/paths.hpp"
#include "files/hash.hpp"

namespace fontbake::tool {

// A file's stamp changes when the file is saved, made or removed.
struct FileStamp {
  explicit FileStamp(const std::string& path) {
    std::error_code absent;
    time = std::filesystem::last_write_time(ToPath(path), absent);
    size = std::filesystem::file_size(ToPath(path), absent);
  }
  bool operator==(const FileStamp&) const = default;

  std::filesystem::file_time_type time;
  std::uintmax_t size;
};

// Threads may share one InputHashes.
class InputHashes {
 public:
  Hash Of(const std::string& path) { return Find(path).hash; }

  // Returns whether the file has been saved since it was hashed.
  bool HasChanged(const std::string& path) { return Find(path).stamp != FileStamp(path); }

 private:
  struct Known {
    explicit Known(const std::string& path) : stamp(path), hash(HashOfFile(path)) {}
    FileStamp stamp;
    Hash hash;
  };

  const Known& Find(const std::string& path) {
    const std::lock_guard lock(mutex_);
    return known_.try_emplace(path, path).first->second;
  }

  std::mutex mutex_;
  std::unordered_map<std::string, Known> known_;
};

}  // namespace fontbake::tool
