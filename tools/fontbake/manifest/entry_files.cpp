#include "manifest/entry_files.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "commands/bake_command.hpp"
#include "files/bmfont_files.hpp"
#include "files/grid_files.hpp"
#include "sources/sheet/folder.hpp"

namespace fontbake::tool {

std::vector<std::string> PossibleInputs(const Entry& entry) {
  std::vector<std::string> paths = entry.inputs;
  if (!entry.converts) return PossibleBakeInputs(paths);
  std::ranges::move(PicturesIn(entry.font), std::back_inserter(paths));
  const Format* format = FindFormat(entry.font);
  if (format != nullptr && !format->has(Trait::WidthsFile | Trait::PageFiles)) return paths;
  std::ranges::move(ImageFormatOf(entry.font) ? WidthFilesOf(entry.font) : PagesOf(entry.font),
                    std::back_inserter(paths));
  return paths;
}

std::vector<std::string> SearchedFolders(const Entry& entry) {
  std::vector<std::string> folders = entry.folders;
  if (entry.converts && IsFolder(entry.font)) folders.push_back(entry.font);
  return folders;
}

std::vector<std::string> PossibleOutputs(const Entry& entry, const std::string& preview) {
  const OutputOptions& output = entry.output();
  std::vector<std::string> paths = output.targets();
  if (IsPreviewName(preview)) paths.push_back(preview);
  if (const auto companions = output.format().companions)
    std::ranges::move(companions(output), std::back_inserter(paths));
  return paths;
}

std::array<std::string, 2> PossiblePreviews(const Entry& entry) {
  return {WithEnding(entry.output().path, kPreviewEnding), Concat(entry.output().path, kPreviewEnding)};
}

void NamePreviews(std::vector<Entry>& entries) {
  std::unordered_map<std::string, int> uses;
  for (Entry& entry : entries) {
    entry.preview = PossiblePreviews(entry)[0];
    ++uses[LowerCase(entry.preview)];
  }
  for (Entry& entry : entries) {
    if (uses[LowerCase(entry.preview)] > 1) entry.preview = PossiblePreviews(entry)[1];
  }
}

}  // namespace fontbake::tool
