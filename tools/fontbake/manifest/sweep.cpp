#include "manifest/sweep.hpp"

#include <algorithm>
#include <optional>
#include <unordered_set>

#include "base/strings.hpp"
#include "manifest/entry_files.hpp"

namespace fontbake::tool {
namespace {

class Sweeper {
 public:
  Sweeper(const BuildOptions& options, const RecordNames& names, const Record& last, Claims& claims, BuildResult& built)
      : options_(options), last_(last), claims_(claims), built_(built), names_(names) {}

  void Sweep(const std::function<std::vector<std::string>()>& list_needed, Record& next) {
    std::vector<std::string> written;
    for (const EntryResult& result : built_.results) {
      for (const FileResult& file : result.files) written.push_back(file.path);
    }
    std::vector<std::vector<RecordedFile>> fonts = DroppedFiles(next, written);
    if (fonts.empty()) return;
    // Nobody knows which files an entry that failed would have written, or which font it was to replace.
    if (std::ranges::count(built_.results, EntryStatus::Failed, &EntryResult::status) > 0) {
      for (const std::vector<RecordedFile>& files : fonts) Postpone(files, next);
      return;
    }
    // A preview stays as long as its font, also through builds that draw no previews.
    std::unordered_set<std::string> previews;
    for (const Entry& entry : built_.entries) {
      for (const std::string& path : PossiblePreviews(entry)) previews.insert(path);
    }
    std::optional<OrphanFinder> finder;
    for (std::vector<RecordedFile>& files : fonts) {
      const auto is_current = [&previews](const RecordedFile& file) { return previews.contains(file.path); };
      if (const auto preview = std::ranges::find_if(files, is_current); preview != files.end()) {
        Postpone({*preview}, next);
        files.erase(preview);
      }
      if (files.empty()) continue;
      if (!finder) finder.emplace(claims_, written, list_needed());
      Orphans orphans = finder->Find(files);
      if (orphans.paths.empty()) continue;
      try {
        if (orphans.why_kept.empty() && !options_.check) Commit({{}, orphans.paths, {}});
        built_.orphans.push_back(std::move(orphans));
      } catch (const CommitFailure& failure) {
        built_.warnings.push_back(Concat(failure.cause, "; no entry writes it now, so delete it"));
        Postpone(files, next);
      }
    }
    std::ranges::sort(built_.orphans, {}, &Orphans::paths);
  }

 private:
  // Returns the files of each earlier font that neither an entry nor `next` has under the same name.
  std::vector<std::vector<RecordedFile>> DroppedFiles(const Record& next, const std::vector<std::string>& written) {
    std::unordered_set<std::string> listed(written.begin(), written.end());
    for (const auto& [key, recorded] : next) {
      for (const std::string& name : recorded.outputs) listed.insert(names_.FromRecord(name));
    }
    std::vector<std::vector<RecordedFile>> fonts;
    for (const auto& [key, recorded] : last_) {
      std::vector<RecordedFile> files;
      for (std::size_t i = 0; i < std::min(recorded.outputs.size(), recorded.hashes.size()); ++i) {
        const std::string path = names_.FromRecord(recorded.outputs[i]);
        if (!listed.contains(path)) files.push_back({path, recorded.hashes[i]});
      }
      if (!files.empty() && recorded.seal == names_.SealOf(recorded, claims_)) fonts.push_back(std::move(files));
    }
    return fonts;
  }

  // Keeps files in the record, under a key that no entry has, for a later build to judge.
  void Postpone(const std::vector<RecordedFile>& files, Record& next) {
    if (files.empty()) return;
    RecordedEntry recorded;
    for (const RecordedFile& file : files) {
      recorded.outputs.push_back(names_.ToRecord(file.path));
      recorded.hashes.push_back(file.hash);
    }
    recorded.seal = names_.SealOf(recorded, claims_);
    next.emplace(recorded.seal, recorded);
  }

  const BuildOptions& options_;
  const Record& last_;
  Claims& claims_;
  BuildResult& built_;
  const RecordNames& names_;
};

}  // namespace

void SweepOrphans(const BuildOptions& options, const RecordNames& names, const Record& last, Claims& claims,
                  const std::function<std::vector<std::string>()>& list_needed, BuildResult& built, Record& next) {
  Sweeper(options, names, last, claims, built).Sweep(list_needed, next);
}

}  // namespace fontbake::tool
