#include "manifest/orphans.hpp"

#include <algorithm>

#include "base/paths.hpp"
#include "files/hash.hpp"
#include "files/output_options.hpp"
#include "files/ownership.hpp"
#include "manifest/entry_files.hpp"
#include "manifest/input_hashes.hpp"

namespace fontbake::tool {
namespace {

namespace fs = std::filesystem;

std::int64_t TimeOf(const std::string& path) {
  return static_cast<std::int64_t>(FileStamp(path).time.time_since_epoch().count());
}

}  // namespace

OrphanFinder::FileSet::FileSet(Claims& claims, const std::vector<std::string>& paths) : claims_(claims) {
  for (const std::string& path : paths) {
    if (names_.insert(LowerCase(claims.RealPath(path))).second) paths_by_time_.emplace(TimeOf(path), path);
  }
}

bool OrphanFinder::FileSet::Has(const std::string& path) const {
  const std::string real = claims_.RealPath(path);
  if (names_.contains(LowerCase(real))) return true;
  // Only the file system knows whether it takes É for é.
  if (std::ranges::all_of(ToUtf8(ToPath(path).lexically_normal()), [](unsigned char c) { return c < 0x80; })) {
    return false;
  }
  std::error_code absent;
  for (auto [other, end] = paths_by_time_.equal_range(TimeOf(path)); other != end; ++other) {
    if (fs::equivalent(ToPath(path), ToPath(other->second), absent)) return true;
  }
  return false;
}

OrphanFinder::OrphanFinder(Claims& claims, const std::vector<std::string>& written,
                           const std::vector<std::string>& needed)
    : written_(claims, written), needed_(claims, needed) {}

Orphans OrphanFinder::Find(const std::vector<RecordedFile>& font) {
  Orphans orphans;
  std::vector<const RecordedFile*> left;
  for (const RecordedFile& file : font) {
    std::error_code absent;
    if (!fs::exists(ToPath(file.path), absent) || written_.Has(file.path)) continue;
    // `fontbake preview` may have drawn over a build's preview, and that says nothing about the font.
    if (IsPreviewName(file.path) && file.hash != ToHex(HashOfFile(file.path))) continue;
    left.push_back(&file);
    orphans.paths.push_back(file.path);
  }
  for (const RecordedFile* file : left) {
    orphans.why_kept = WhyKept(*file, orphans.paths);
    if (!orphans.why_kept.empty()) return orphans;
  }
  // A record is only a file that anyone can write, so each orphan must also show that fontbake made it.
  if (const std::optional<std::string> foreign = FindWithoutChecksum(orphans.paths)) {
    orphans.why_kept = *foreign + " has no checksum of fontbake's";
  }
  return orphans;
}

std::string OrphanFinder::WhyKept(const RecordedFile& file, const std::vector<std::string>& orphans) {
  std::error_code ignored;
  if (fs::is_symlink(ToPath(file.path), ignored)) return file.path + " is a link";
  if (file.hash != ToHex(HashOfFile(file.path))) return file.path + " was changed";
  if (needed_.Has(file.path)) return file.path + " is an input, or belongs to another manifest";
  if (IsUsedByAnotherFont(file.path, orphans)) return "another font uses " + file.path;
  return "";
}

bool OrphanFinder::IsUsedByAnotherFont(const std::string& path, const std::vector<std::string>& orphans) {
  const fs::path folder = ToPath(path).parent_path();
  if (ImageFormatOf(path)) {
    const auto own_font = std::ranges::find_if(orphans, [](const std::string& orphan) {
      const Format* format = FindFormat(orphan);
      return format != nullptr && format->has(Trait::PageFiles);
    });
    return listings_.FontWithPage(path, own_font != orphans.end() ? ToPath(*own_font) : "").has_value();
  }
  if (LowerExtension(path) != ".dat" && LowerExtension(path) != ".ini") return false;
  return std::ranges::any_of(listings_.NamesWithStem(folder, LowerCase(Stem(path))), [&](const fs::path& name) {
    const auto is_it = [&name](const std::string& orphan) { return ToPath(orphan).filename() == name; };
    return ImageFormatOf(ToUtf8(name)) && std::ranges::none_of(orphans, is_it);
  });
}

}  // namespace fontbake::tool
