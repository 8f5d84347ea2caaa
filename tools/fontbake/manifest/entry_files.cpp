#include "manifest/entry_files.hpp"

#include <unordered_map>

#include "base/paths.hpp"
#include "commands/bake_command.hpp"
#include "files/bmfont_files.hpp"
#include "files/grid_files.hpp"

namespace fontbake::tool {

std::vector<std::string> PossibleInputs(const Entry& entry) {
  std::vector<std::string> paths = entry.inputs;
  if (!entry.converts) return PossibleBakeInputs(paths);
  const Format* format = FindFormat(entry.font);
  if (format != nullptr && !format->has(Trait::WidthsFile | Trait::PageFiles)) return paths;
  std::ranges::move(ImageFormatOf(entry.font) ? WidthFilesOf(entry.font) : PagesOf(entry.font),
                    std::back_inserter(paths));
  return paths;
}

std::vector<std::string> PossibleOutputs(const Entry& entry, const std::string& preview) {
  const OutputOptions& output = entry.output();
  std::vector<std::string> paths = output.targets();
  if (preview.ends_with(".preview.png")) paths.push_back(preview);
  if (const auto companions = output.format().companions)
    std::ranges::move(companions(output), std::back_inserter(paths));
  return paths;
}

void NamePreviews(std::vector<Entry>& entries) {
  std::unordered_map<std::string, int> uses;
  for (Entry& entry : entries) {
    entry.preview = WithEnding(entry.output().path, ".preview.png");
    ++uses[LowerCase(entry.preview)];
  }
  for (Entry& entry : entries) {
    if (uses[LowerCase(entry.preview)] > 1) entry.preview = entry.output().path + ".preview.png";
  }
}

}  // namespace fontbake::tool
