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

bool HasContents(const std::string& path) {
  std::error_code error;
  return fs::file_size(ToPath(path), error) > 0 && !error;
}

// The images that a .fnt names in its own folder and that are there. Nothing if it is no BMFont.
std::optional<Paths> PagesBeside(const fs::path& fnt) {
  const Result<Bytes> bytes = ReadFile(ToUtf8(fnt));
  if (!bytes) return std::nullopt;
  const Result<Paths> names = ListBmFontPages(*bytes);
  if (!names) return std::nullopt;
  Paths pages;
  for (std::string_view name : *names) {
    if (name.starts_with("./") || name.starts_with(".\\")) name.remove_prefix(2);
    if (name.find_first_of(std::string_view("/\\:\0", 4)) != std::string_view::npos) continue;
    const std::string page = ToUtf8(fnt.parent_path() / ToPath(name));
    if (ImageFormatOf(page) && HasContents(page)) pages.push_back(page);
  }
  SortUnique(pages);
  return pages;
}

Paths PagesOfOtherFonts(const fs::path& fnt) {
  const fs::path folder = fnt.parent_path();
  Paths pages;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
    if (LowerExtension(ToUtf8(entry.path())) != ".fnt" || !entry.is_regular_file(ignored)) continue;
    if (fs::equivalent(entry.path(), fnt, ignored)) continue;
    if (const auto named = PagesBeside(entry.path())) pages.insert(pages.end(), named->begin(), named->end());
  }
  return pages;
}

// A page that a killed bake or a removed .fnt left: a PNG that our own encoder gives byte for byte, as no paint
// program's is, and that is not a grid. BMP and TGA leave too little choice to tell by.
bool IsOurOrphan(const std::string& path) {
  const Result<Bytes> bytes = ReadFile(path);
  if (!bytes) return false;
  const Result<Picture> picture = DecodePicture(*bytes);
  if (!picture) return false;
  const Result<Bytes> ours = EncodePng(*picture);
  return ours && *ours == *bytes && !LoadFont(path);
}

[[noreturn]] void RefuseToOverwrite(const std::string& path, std::string_view what) {
  throw Failure(Concat(path, " is ", what, ", and would be overwritten; choose another name with -o, or give --force"));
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
       ValueOrThrow(EncodeBmFont(font, ToUtf8(fnt.filename()), {output.encoding, output.page_format, for_each}))) {
    files.push_back({ToUtf8(fnt.parent_path() / ToPath(file.name)), std::move(file.bytes)});
  }
  std::rotate(files.begin(), files.begin() + 1, files.end());
  return files;
}

}  // namespace

ChangeSet PlanBmFontFiles(const Font& font, const OutputOptions& output, const Paths& inputs) {
  const fs::path fnt = ToPath(output.path);
  const std::optional<Paths> named = HasContents(output.path) ? PagesBeside(fnt) : Paths();
  // Commit refuses to replace an input, and says so.
  if (!named && !output.force && !IsAmong(output.path, inputs)) RefuseToOverwrite(output.path, "no BMFont");
  const Paths old_pages = named.value_or(Paths());

  ChangeSet changes;
  changes.files = Encode(font, output);
  Paths new_pages, in_the_way;
  for (const PlannedFile& page : std::span(changes.files).first(changes.files.size() - 1)) {
    new_pages.push_back(page.path);
    if (output.force || !HasContents(page.path) || IsAmong(page.path, old_pages) || IsUpToDate(page)) continue;
    if (!IsAmong(page.path, inputs)) in_the_way.push_back(page.path);
  }
  for (const std::string& page : old_pages) {
    if (!IsAmong(page, new_pages) && !IsAmong(page, inputs)) changes.stale.push_back(page);
  }
  if (in_the_way.empty() && changes.stale.empty()) return changes;

  const Paths in_use = PagesOfOtherFonts(fnt);
  for (const std::string& page : in_the_way) {
    if (IsAmong(page, in_use)) RefuseToOverwrite(page, "a page of another .fnt");
    if (!IsOurOrphan(page)) RefuseToOverwrite(page, "no page of " + output.path);
  }
  std::erase_if(changes.stale, [&in_use](const std::string& page) { return IsAmong(page, in_use); });
  return changes;
}

}  // namespace fontbake::tool
