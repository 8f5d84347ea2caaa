#include "manifest/entry_files.hpp"

#include <unordered_map>

#include <fontbake/file.hpp>
#include <fontbake/load.hpp>

#include "base/paths.hpp"
#include "commands/bake_command.hpp"

namespace fontbake::tool {
namespace {

void AddCompanions(const std::string& image, std::vector<std::string>& paths) {
  for (const char* ending : {".dat", ".ini"}) paths.push_back(WithEnding(image, ending));
}

}  // namespace

std::vector<std::string> PossibleInputs(const Entry& entry) {
  std::vector<std::string> paths = entry.inputs;
  if (!entry.converts) return PossibleBakeInputs(paths);
  if (ImageFormatOf(entry.font)) {
    AddCompanions(entry.font, paths);
  } else if (const Result<Bytes> bytes = ReadFile(entry.font)) {
    if (const Result<std::vector<std::string>> pages = ListBmFontPages(*bytes)) {
      for (const std::string& page : *pages) paths.push_back(FromManifest(entry.font, page));
    }
  }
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
