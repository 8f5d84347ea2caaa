#include "files/bmfont_files.hpp"

#include <algorithm>

#include <fontbake/checksum.hpp>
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

// Finds the file under any of its names, because a file system may ignore case.
bool IsAmong(const std::string& path, std::span<const std::string> paths) {
  if (std::ranges::find(paths, path) != paths.end()) return true;
  return std::ranges::any_of(paths, [file = ToPath(path)](const std::string& other) {
    std::error_code absent;
    return fs::equivalent(file, ToPath(other), absent);
  });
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

[[noreturn]] void RefusePage(const std::string& page, const std::string& font) {
  throw Failure(Concat(page, " would be overwritten, but another font uses it: ", font,
                       "; choose another name, or give --force"));
}

}  // namespace

void RejectIfPage(const PlannedFile& image, std::span<const std::string> inputs, FolderListings& listings) {
  std::error_code absent;
  if (image.may_replace || !fs::is_regular_file(ToPath(image.path), absent) || IsUpToDate(image)) return;
  if (IsAmong(image.path, inputs)) return;  // Replacing an input has a message of its own, since --force cannot help.
  if (const std::optional<std::string> font = listings.FontWithPage(image.path)) RefusePage(image.path, *font);
}

Paths PagesOf(const std::string& path) {
  const fs::path fnt = ToPath(path);
  const std::optional<Bytes> bytes = ReadPlainFile(path);
  if (!bytes || bytes->empty()) return {};
  Result<Paths> pages = ListBmFontPages(*bytes);
  if (!pages) return {};
  // msdf-atlas-gen's JSON names no image, so the reader takes the PNG that has the font's name.
  if (pages->empty()) return {ToUtf8(fs::path(fnt).replace_extension(".png"))};
  for (std::string& page : *pages) page = ToUtf8(fnt.parent_path() / ToPath(page));
  return std::move(*pages);
}

Paths BmFontCompanions(const OutputOptions& output) {
  const fs::path fnt = ToPath(output.path);
  const Paths names =
      NameBmFontPages(ToUtf8(fnt.filename()), 1,
                      {output.given_encoding ? *output.given_encoding : output.encoding(), output.page_format, {}});
  return {ToUtf8(fnt.parent_path() / ToPath(names[0]))};
}

ChangeSet PlanBmFontFiles(const Font& font, const OutputOptions& output, std::span<const std::string> inputs,
                          Report& report) {
  if (output.encoding() == FntEncoding::Binary && !BinaryFntRecords(font.info().code_page)) {
    report.warnings.push_back(Concat(output.path, " cannot record ", font.info().code_page.name(),
                                     ", being binary; give another --fnt, or read it with that code page named"));
  }
  if (output.encoding() == FntEncoding::Atlas && font.info().distance_range == 0) {
    throw UsageError("--fnt atlas is for a distance field; bake with --msdf, --mtsdf or --sdf, or leave --fnt out");
  }
  if (output.encoding() == FntEncoding::Xml && std::ranges::count(font.pages(), PageKind::Mtsdf, &Page::holds) > 0) {
    report.warnings.push_back(output.path + " is an mtsdf font, which PixiJS draws wrongly; for PixiJS, give --msdf");
  }
  if (output.encoding() == FntEncoding::Text && font.info().distance_range != 0) {
    report.notes.emplace_back(
        "PixiJS: it draws a distance field only from XML, so give it an output that ends in .xml");
  }
  const fs::path fnt = ToPath(output.path);
  if (ToUtf8(fnt.filename()).contains('\\')) {
    throw UsageError(output.path + ": a BMFont's name cannot have a \\ in it; write / between folders");
  }
  ChangeSet changes;
  changes.files = Encode(font, output);
  Paths left_over = Vouch(changes.files, output.permission, output.workers);
  Paths new_pages;
  for (const PlannedFile& page : changes.files) new_pages.push_back(page.path);
  for (const std::string& page : output.permission.recorded.empty() ? Paths() : PagesOf(output.path)) {
    if (output.permission.recorded.contains(page) && !IsAmong(page, new_pages)) left_over.push_back(page);
  }
  SortUnique(left_over);

  const auto other_user = [&](const std::string& page) {
    return IsAmong(page, inputs) ? std::nullopt : output.listings->FontWithPage(page, fnt);
  };
  for (PlannedFile& page : std::span(changes.files).first(changes.files.size() - 1)) {
    std::error_code absent;
    if (output.permission.force || !fs::is_regular_file(ToPath(page.path), absent) || IsUpToDate(page)) continue;
    if (const std::optional<std::string> other = other_user(page.path)) RefusePage(page.path, *other);
    page.may_replace = page.may_replace || IsUnchangedPage(page.path, ValueOrThrow(ReadFile(page.path)));
  }
  for (const std::string& page : left_over) {
    if (!IsAmong(page, inputs) && !other_user(page)) changes.stale.push_back(page);
  }
  return changes;
}

}  // namespace fontbake::tool
