// Each entry claims the files that it reads and writes, so that no two entries get in each other's way.
#pragma once

#include <mutex>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

namespace fontbake::tool {

// Paths are compared after following links and "..", and without regard to case, as some file systems do. A `user` is
// the string that names an entry. Users are compared by address, so they must outlive the Claims. Threads may share
// one.
class Claims {
 public:
  // These throw a Failure that names both users if one of them writes a file that the other reads or writes.
  void Read(const std::string& path, const std::string& user) { Add(path, user, false); }
  void Write(const std::string& path, const std::string& user) { Add(path, user, true); }

  bool IsAnothers(const std::string& path, const std::string& user);

  // Returns an absolute path with no link or ".." left in it.
  std::string RealPath(const std::string& path);

  const std::set<std::string>& written_folders() const { return written_folders_; }

 private:
  struct File {
    std::string folder, real_path, key;
  };
  struct Claim {
    const std::string* user;
    std::string path;  // The path is spelled as this user gave it.
    bool writes;
  };

  void Add(const std::string& path, const std::string& user, bool writes);
  const File& Resolve(const std::string& path);

  std::mutex mutex_;
  // `files_` and `folders_` are both keyed by paths as their users spell them.
  std::unordered_map<std::string, File> files_;
  std::unordered_map<std::string, std::string> folders_;
  std::unordered_map<std::string, std::vector<Claim>> claims_;  // The key is File::key.
  std::set<std::string> written_folders_;
};

}  // namespace fontbake::tool
