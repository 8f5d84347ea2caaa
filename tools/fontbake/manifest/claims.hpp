// Which entry reads and writes which file, so that no two get in each other's way.
#pragma once

#include <mutex>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

namespace fontbake::tool {

// Files are told apart through links and "..", and without regard to case, as some file systems do. A `user` is an
// entry's place, is known by its address, and must outlive this. Any threads may call it.
class Claims {
 public:
  // Each throws a Failure that names both users if one of them writes what the other reads or writes.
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
    std::string path;  // As that user spells it.
    bool writes;
  };

  void Add(const std::string& path, const std::string& user, bool writes);
  const File& Resolve(const std::string& path);

  std::mutex mutex_;
  std::unordered_map<std::string, File> files_;  // The keys of this and of `folders_` are paths as spelled.
  std::unordered_map<std::string, std::string> folders_;
  std::unordered_map<std::string, std::vector<Claim>> claims_;  // By key.
  std::set<std::string> written_folders_;
};

}  // namespace fontbake::tool
