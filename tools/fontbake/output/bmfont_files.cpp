#include "output/bmfont_files.hpp"

#include <algorithm>

#include <fontbake/file.hpp>
#include <fontbake/load.hpp>

#include "base/paths.hpp"
#include "base/progress.hpp"
#include "base/sorted.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<std::string>;

// Under any name, since a file system may ignore case.
bool IsAmong(const std::string& path, const Paths& paths) {
  return std::ranges::any_of(paths, [file = ToPath(path)](const std::string& other) {
    std::error_code absent;
    return fs::equivalent(file, ToPath(other), absent);
  });
}

// The pages that a BMFont names, as paths.
Paths PagesOf(const fs::path& fnt) {
  std::error_code ignored;
  const Result<Bytes> bytes = fs::is_regular_file(fnt, ignored) ? ReadFile(ToUtf8(fnt)) : Bytes();
  Result<Paths> pages = bytes ? ListBmFontPages(*bytes) : Paths();
  if (!pages) return {};
  for (std::string& page : *pages) page = ToUtf8(fnt.parent_path() / ToPath(page));
  return std::move(*pages);
}

// ui.fnt, ui.xml and ui.json give their pages the same names.
Paths PagesOfNamesakes(const fs::path& fnt, FolderListings& listings) {
  Paths pages;
  std::error_code ignored;
  for (const fs::path& name : listings.NamesWithStem(fnt.parent_path(), LowerCase(ToUtf8(fnt.stem())))) {
    const fs::path other = fnt.parent_path() / name;
    if (!fs::equivalent(other, fnt, ignored)) std::ranges::move(PagesOf(other), std::back_inserter(pages));
  }
  return pages;
}

std::vector<PlannedFile> Encode(const Font& font, const OutputOptions& output) {
  const fs::path fnt = ToPath(output.path);
  const auto for_each = [&output](std::size_t count, const std::function<void(std::size_t)>& work) {
    Progress progress("compressing", count);
    output.workers.ForEach(count, [&](std::size_t index, int) {
      work(index);
      progress.Step();
    });
  };
  std::vector<PlannedFile> files;
  for (OutputFile& file :
       ValueOrThrow(EncodeBmFont(font, ToUtf8(fnt.filename()), {output.encoding(), output.page_format, for_each}))) {
    files.push_back({ToUtf8(fnt.parent_path() / ToPath(file.name)), std::move(file.bytes)});
  }
  std::rotate(files.begin(), files.begin() + 1, files.end());
  return files;
}

}  // namespace

ChangeSet PlanBmFontFiles(const Font& font, const OutputOptions& output, const Paths& inputs) {
  const fs::path fnt = ToPath(output.path);
  if (ToUtf8(fnt.filename()).find('\\') != std::string::npos) {
    throw UsageError(output.path + ": a BMFont's name cannot have a \\ in it; write / between folders");
  }
  ChangeSet changes;
  changes.files = Encode(font, output);
  Paths left_over = Vouch(changes.files, output.permission, output.workers);
  Paths new_pages;
  for (const PlannedFile& page : changes.files) new_pages.push_back(page.path);
  for (const std::string& page : output.permission.recorded.empty() ? Paths() : PagesOf(fnt)) {
    if (output.permission.recorded.contains(page) && !IsAmong(page, new_pages)) left_over.push_back(page);
  }
  SortUnique(left_over);

  const Paths shared = PagesOfNamesakes(fnt, *output.listings);
  for (const PlannedFile& page : changes.files) {
    if (output.permission.force || !IsAmong(page.path, shared) || IsUpToDate(page) || IsAmong(page.path, inputs))
      continue;
    throw Failure(page.path + " would be overwritten, but another font uses it; choose another name, or give --force");
  }
  for (const std::string& page : left_over) {
    const bool in_use = output.listings->IsPageOfAnother(fnt.parent_path(), ToPath(page).filename(), fnt);
    if (!in_use && !IsAmong(page, inputs)) changes.stale.push_back(page);
  }
  return changes;
}

}  // namespace fontbake::tool
