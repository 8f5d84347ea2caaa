#include "files/folder_listings.hpp"

#include "base/paths.hpp"
#include "files/bmfont_files.hpp"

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
    if (!IsRetired(folder / name->second) && fs::is_regular_file(folder / name->second, ignored))
      names.push_back(name->second);
  }
  return names;
}

std::optional<std::string> FolderListings::FontWithPage(const std::string& image, const fs::path& except) {
  const fs::path folder = ToPath(image).parent_path(), page = ToPath(image).filename();
  const std::lock_guard lock(mutex_);
  std::error_code ignored;
  const auto [fonts, is_new] = fonts_by_page_.try_emplace(folder);
  for (fs::directory_iterator entry = is_new ? fs::directory_iterator(folder / ".", ignored) : fs::directory_iterator();
       entry != fs::directory_iterator(); entry.increment(ignored)) {
    const std::string path = ToUtf8(entry->path());
    const Format* format = FindFormat(path);
    if (format == nullptr || !format->has(Trait::PageFiles)) continue;
    for (const std::string& name : PagesOf(path)) fonts->second.emplace(LowerCase(name), entry->path());
  }
  for (auto [font, end] = fonts->second.equal_range(LowerCase(ToUtf8(folder / "." / page))); font != end; ++font) {
    if (!IsRetired(font->second) && !fs::equivalent(font->second, except, ignored))
      return ToUtf8(folder / font->second.filename());
  }
  return std::nullopt;
}

void FolderListings::Retire(const std::string& font) {
  const std::lock_guard lock(mutex_);
  retired_.insert(ToPath(font).lexically_normal());
}

bool FolderListings::IsRetired(const fs::path& path) const {
  return !retired_.empty() && retired_.contains(path.lexically_normal());
}

}  // namespace fontbake::tool
