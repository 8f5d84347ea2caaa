// Orphans are the files that an earlier build of a manifest wrote, and that none of its entries writes now.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "files/folder_listings.hpp"
#include "manifest/claims.hpp"

namespace fontbake::tool {

struct RecordedFile {
  std::string path;  // The path starts from the current folder.
  std::string hash;  // The file had this hash when the build left it.
};

// The files of one earlier font are kept or removed together.
struct Orphans {
  std::vector<std::string> paths;  // These files exist, and no entry writes them.
  std::string why_kept;            // If there is no reason, the files may be removed.
};

// A finder goes by the files on disk, and lists each folder only once. So it must not be kept while fonts are written.
class OrphanFinder {
 public:
  // `written` are the files that this manifest's entries write or remove. `needed` are its inputs, and the files of
  // other manifests.
  OrphanFinder(Claims& claims, const std::vector<std::string>& written, const std::vector<std::string>& needed);

  // A font's files are of no use without each other, so one that must stay keeps them all.
  Orphans Find(const std::vector<RecordedFile>& font);

 private:
  // A FileSet knows a file under any name: through links, in another case, and however the file system folds names.
  class FileSet {
   public:
    FileSet(Claims& claims, const std::vector<std::string>& paths);
    bool Has(const std::string& path) const;

   private:
    Claims& claims_;
    std::unordered_set<std::string> names_;
    std::unordered_multimap<std::int64_t, std::string> paths_by_time_;  // Two names of one file have the same time.
  };

  std::string WhyKept(const RecordedFile& file, const std::vector<std::string>& orphans);
  bool IsUsedByAnotherFont(const std::string& path, const std::vector<std::string>& orphans);

  FileSet written_, needed_;
  FolderListings listings_;
};

}  // namespace fontbake::tool
