// A build may make a thousand fonts in one folder, so each folder is listed only once.
#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

namespace fontbake::tool {

// A folder is read when it is first asked about. Threads may share one FolderListings.
class FolderListings {
 public:
  // Returns the names of the plain files in `folder` whose stem, in lower case, is `stem`.
  std::vector<std::filesystem::path> NamesWithStem(const std::filesystem::path& folder, const std::string& stem);

  // Returns the path of a BMFont beside this image that names it as a page, other than `except`.
  std::optional<std::string> FontWithPage(const std::string& image, const std::filesystem::path& except = {});

  // Hides a font from later look-ups, because it is about to be removed.
  void Retire(const std::string& font);

 private:
  bool IsRetired(const std::filesystem::path& path) const;

  std::set<std::filesystem::path> retired_;
  std::map<std::filesystem::path, std::unordered_multimap<std::string, std::filesystem::path>> fonts_by_page_;
  std::mutex mutex_;
  std::map<std::filesystem::path, std::unordered_multimap<std::string, std::filesystem::path>> listings_;
};

}  // namespace fontbake::tool
