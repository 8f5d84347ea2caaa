#include "output/folder_listings.hpp"

#include "base/paths.hpp"

namespace fontbake::tool {

namespace fs = std::filesystem;

std::vector<fs::path> FolderListings::NamesWithStem(const fs::path& folder, const std::string& stem) {
  const std::lock_guard lock(mutex_);
  std::error_code ignored;  // A folder that is not there yet has no files.
  const auto [listing, is_new] = listings_.try_emplace(folder);
  if (is_new) {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
      listing->second.emplace(LowerCase(ToUtf8(entry.path().stem())), entry.path().filename());
    }
  }
  std::vector<fs::path> names;
  for (auto [name, end] = listing->second.equal_range(stem); name != end; ++name) {
    if (fs::is_regular_file(folder / name->second, ignored)) names.push_back(name->second);
  }
  return names;
}

}  // namespace fontbake::tool
