#include "commands/outcome.hpp"

#include "base/strings.hpp"

namespace fontbake::tool {

std::string Summary(const std::vector<FileResult>& files, const Report& report) {
  std::string summary;
  for (const auto& [fate, verb] :
       {std::pair{FileFate::Written, "Wrote "}, std::pair{FileFate::Unchanged, "Unchanged: "},
        std::pair{FileFate::Removed, "Removed the stale "}}) {
    std::string paths;
    for (const FileResult& file : files) {
      if (file.fate == fate) paths += Concat(paths.empty() ? "" : ", ", file.path);
    }
    if (!paths.empty()) summary += Concat(verb, paths, "\n");
  }
  for (const std::string& note : report.notes) summary += Concat("  ", note, "\n");
  for (const std::string& warning : report.warnings) summary += Concat("fontbake: warning: ", warning, "\n");
  return summary;
}

}  // namespace fontbake::tool
