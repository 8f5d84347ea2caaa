#include "manifest/builder.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/sorted.hpp"
#include "base/strings.hpp"
#include "base/text_file.hpp"
#include "commands/preview_command.hpp"
#include "files/temporary.hpp"
#include "manifest/claims.hpp"
#include "manifest/entry_files.hpp"
#include "manifest/input_hashes.hpp"
#include "manifest/keys.hpp"
#include "manifest/record.hpp"
#include "manifest/sweep.hpp"
#include "manifest/versions.hpp"

namespace fontbake::tool {
namespace {

using Paths = std::vector<std::string>;

std::string RecordPath(const BuildOptions& options) {
  return options.record.empty() ? UsualRecordPath(options.manifest) : options.record;
}

std::vector<Entry> ReadEntries(const BuildOptions& options) {
  std::vector<Entry> entries = ParseManifest(ReadTextFile(options.manifest), options.manifest);
  if (options.previews) NamePreviews(entries);
  return entries;
}

std::vector<FileResult> Compare(const ChangeSet& changes) {
  std::vector<FileResult> files;
  files.reserve(changes.files.size() + changes.stale.size());
  for (const PlannedFile& file : changes.files) {
    files.push_back({file.path, IsUpToDate(file) ? FileFate::Unchanged : FileFate::Written});
  }
  for (const std::string& path : changes.stale) files.push_back({path, FileFate::Removed});
  return files;
}

class Builder {
 public:
  Builder(const BuildOptions& options, BuildResult& built)
      : options_(options),
        built_(built),
        names_(options.manifest),
        record_path_(RecordPath(options)),
        tasks_(built.entries.size()) {
    built.results.resize(tasks_.size());
  }

  void Build() {
    record_ = ReadRecord(record_path_);
    for (const Record::value_type& entry : record_) {
      for (const std::string& name : entry.second.outputs) writers_.emplace(names_.FromRecord(name), &entry);
    }
    options_.workers.ForEach(tasks_.size(), [this](std::size_t i, int) { Survey(i); });
    ClaimFiles();
    if (!options_.check) {
      for (const std::string& folder : claims_.written_folders()) RemoveAbandonedTemporaries(ToPath(folder));
    }
    std::vector<std::size_t> due;
    for (std::size_t i = 0; i < tasks_.size(); ++i) {
      if (!tasks_[i].recorded) due.push_back(i);
    }
    RetireRenamedFonts(due);
    options_.workers.ForEach(due.size(), [&](std::size_t i, int) { TryToRun(due[i], due.size()); });
    Record next = RecordOfEntries();
    SweepOrphans(options_, names_, record_, claims_, [this] { return NeededFiles(); }, built_, next);
    if (options_.check) return;
    if (next != record_) SaveRecord(next);
    try {
      WriteDepfile();
    } catch (const Failure& failure) {
      built_.error = failure.what();
    }
  }

 private:
  struct Task {
    Paths inputs, outputs;                  // Some of these files may turn out not to be used.
    std::string key;                        // The record knows the entry by this key.
    std::optional<RecordedEntry> recorded;  // This is set once the entry is known to be up to date.
  };

  // Absent files count too, because a new .ini beside an image changes its font.
  std::string StateOf(const Task& task, const RecordedEntry& recorded) {
    std::string state;
    for (const std::string& path : task.inputs) state += ToHex(hashes_.Of(path));
    for (const std::string& name : recorded.inputs)
      state += Concat(name, "<", ToHex(hashes_.Of(names_.FromRecord(name))));
    Paths outputs = task.outputs;
    for (const std::string& name : recorded.outputs) {
      state += Concat(name, ">");
      if (std::ranges::count(task.outputs, names_.FromRecord(name)) == 0) outputs.push_back(names_.FromRecord(name));
    }
    for (const std::string& path : outputs) state += ToHex(HashOfFile(path));
    for (const std::string& warning : recorded.warnings) state += warning;
    return ToHex(HashOf(state));
  }

  // Finds an entry's files, and whether it can be skipped.
  void Survey(std::size_t index) {
    const Entry& entry = built_.entries[index];
    Task& task = tasks_[index];
    task.inputs = PossibleInputs(entry);
    task.outputs = PossibleOutputs(entry, entry.preview);
    if (options_.check) return;
    for (const std::string& path : task.inputs) hashes_.Of(path);  // Inputs are hashed before the bake reads them.
    task.key = ToHex(HashOf(Concat(Versions(), "\n", names_.ToRecord(entry.preview), "\n", entry.settings)));
    const auto found = record_.find(task.key);
    if (found == record_.end() || found->second.state != StateOf(task, found->second)) return;

    const RecordedEntry& recorded = task.recorded.emplace(found->second);
    EntryResult& result = built_.results[index];
    result.status = EntryStatus::Skipped;
    result.report.warnings = recorded.warnings;
    for (const std::string& name : recorded.inputs) result.inputs.push_back(names_.FromRecord(name));
    for (const std::string& name : recorded.outputs)
      result.files.push_back({names_.FromRecord(name), FileFate::Unchanged});
  }

  void ClaimFiles() {
    claims_.Read(options_.manifest, command_);
    claims_.Write(record_path_, recorder_);
    if (!options_.depfile.path.empty()) claims_.Write(options_.depfile.path, depfile_);
    for (std::size_t i = 0; i < tasks_.size(); ++i) {
      const std::string& place = built_.entries[i].place;
      for (const std::string& path : tasks_[i].outputs) claims_.Write(path, place);
      for (const FileResult& file : built_.results[i].files) claims_.Write(file.path, place);
      for (const std::string& path : tasks_[i].inputs) claims_.Read(path, place);
    }
  }

  // Returns the record's entry for the same output, even if its options or versions differ. Returns null if there is
  // none.
  const Record::value_type* EarlierRun(std::size_t index) const {
    const auto found = writers_.find(built_.entries[index].output().path);
    return found != writers_.end() ? found->second : nullptr;
  }

  // Files that are as the record has them may be replaced, even if they carry no checksum.
  void PermitRecordedFiles(std::size_t index, Permission& permission) {
    const Record::value_type* earlier = EarlierRun(index);
    if (earlier == nullptr) return;
    const RecordedEntry& recorded = earlier->second;
    // Version 0.1 kept only one hash of all of an entry's files.
    Task then = tasks_[index];
    then.outputs = PossibleOutputs(built_.entries[index], names_.FromRecord(recorded.outputs.back()));
    const bool all_unchanged = recorded.hashes.empty() && recorded.state == StateOf(then, recorded);
    for (std::size_t i = 0; i < recorded.outputs.size(); ++i) {
      const std::string path = names_.FromRecord(recorded.outputs[i]);
      const bool unchanged =
          all_unchanged || (i < recorded.hashes.size() && recorded.hashes[i] == ToHex(HashOfFile(path)));
      if (unchanged) permission.recorded.insert(path);
    }
  }

  // When ui.fnt becomes ui.json, the old font still has the page that the new one needs. If the old font is an orphan
  // that may be removed, its page may be replaced.
  void RetireRenamedFonts(const std::vector<std::size_t>& due) {
    std::optional<OrphanFinder> finder;
    std::unordered_set<std::string> fonts;
    for (const Entry& entry : built_.entries) fonts.insert(entry.output().path);
    for (const std::size_t index : due) {
      if (EarlierRun(index) != nullptr) continue;
      const auto shared = std::ranges::find_if(tasks_[index].outputs,
                                               [this](const std::string& path) { return writers_.contains(path); });
      if (shared == tasks_[index].outputs.end()) continue;
      const RecordedEntry& old = writers_.at(*shared)->second;
      if (old.seal != names_.SealOf(old, claims_) || old.hashes.size() != old.outputs.size()) continue;
      std::vector<RecordedFile> files;
      files.reserve(old.outputs.size());
      for (std::size_t i = 0; i < old.outputs.size(); ++i)
        files.push_back({names_.FromRecord(old.outputs[i]), old.hashes[i]});
      if (std::ranges::any_of(files, [&fonts](const RecordedFile& file) { return fonts.contains(file.path); }))
        continue;
      if (!finder) finder.emplace(claims_, Paths(), NeededFiles());
      const Orphans orphans = finder->Find(files);
      if (!orphans.why_kept.empty()) continue;
      for (const std::string& path : orphans.paths) {
        if (std::ranges::count(tasks_[index].outputs, path) == 0) listings_->Retire(path);
        built_.entries[index].job.output->permission.recorded.insert(path);
      }
    }
  }

  void TryToRun(std::size_t index, std::size_t due) {
    Entry& entry = built_.entries[index];
    OutputOptions& output = *entry.job.output;
    output.listings = listings_;
    output.permission.force = output.permission.force || options_.permission.force;
    if (!options_.check) PermitRecordedFiles(index, output.permission);
    // A packed font may be far larger than the rest, and should not be left alone on one core.
    const int cores = options_.workers.count();
    const int least = output.format().has(Trait::Packed) ? std::min(cores, 4) : 1;
    if (!FindOption(entry.job.options, "jobs")->given) output.workers = Workers(std::max<int>(cores / due, least));
    try {
      Run(entry, tasks_[index], built_.results[index]);
    } catch (const std::bad_alloc&) {
      built_.results[index].error = Concat(entry.place, ": out of memory");
    } catch (const std::exception& error) {
      built_.results[index].error = Concat(entry.place, ": ", error.what());
    }
  }

  void Run(const Entry& entry, Task& task, EntryResult& result) {
    if (!entry.fault.empty()) throw Failure(entry.fault);
    Outcome outcome = entry.job.Run();
    ChangeSet& changes = outcome.changes;
    if (!entry.preview.empty()) {
      changes.files.push_back(PlanSpecimen(outcome, entry.output().sample, entry.preview));
    }
    for (const PlannedFile& file : changes.files) claims_.Write(file.path, entry.place);
    std::erase_if(changes.stale, [&](const std::string& path) { return claims_.IsAnothers(path, entry.place); });

    result.files = options_.check ? Compare(changes) : Commit(changes);
    result.inputs = std::move(changes.inputs);
    result.report = std::move(outcome.report);
    const bool same = std::ranges::all_of(result.files, [](const auto& f) { return f.fate == FileFate::Unchanged; });
    result.status = same ? EntryStatus::Unchanged : options_.check ? EntryStatus::Stale : EntryStatus::Built;
    if (!options_.check) Remember(result, task);
  }

  void Remember(const EntryResult& result, Task& task) {
    // If an input was saved during the bake, nobody knows which of its contents the outputs show.
    const auto has_changed = [this](const std::string& path) { return hashes_.HasChanged(path); };
    if (std::ranges::any_of(task.inputs, has_changed)) return;
    RecordedEntry recorded;
    for (const std::string& path : result.inputs) recorded.inputs.push_back(names_.ToRecord(path));
    for (const FileResult& file : result.files) {
      if (file.fate == FileFate::Removed) continue;
      recorded.outputs.push_back(names_.ToRecord(file.path));
      recorded.hashes.push_back(ToHex(HashOfFile(file.path)));
    }
    recorded.warnings = result.report.warnings;
    recorded.state = StateOf(task, recorded);
    // An output that was deleted just now must not be recorded as rightly absent.
    const auto is_gone = [this](const std::string& name) {
      return !std::filesystem::exists(ToPath(names_.FromRecord(name)));
    };
    if (std::ranges::any_of(recorded.outputs, is_gone)) return;
    task.recorded = std::move(recorded);
  }

  Record RecordOfEntries() {
    Record record;
    for (std::size_t i = 0; i < tasks_.size(); ++i) {
      if (std::optional<RecordedEntry>& recorded = tasks_[i].recorded) {
        recorded->seal = names_.SealOf(*recorded, claims_);
        record.insert_or_assign(tasks_[i].key, std::move(*recorded));
      } else if (const Record::value_type* earlier = EarlierRun(i)) {
        record.insert(*earlier);  // An entry that failed still has its old files.
      }
    }
    return record;
  }

  Paths NeededFiles() const {
    Paths paths = FilesOfOtherManifests(options_.manifest);
    paths.push_back(options_.manifest);
    for (std::size_t i = 0; i < tasks_.size(); ++i) {
      std::ranges::copy(tasks_[i].inputs, std::back_inserter(paths));
      std::ranges::copy(built_.results[i].inputs, std::back_inserter(paths));
    }
    return paths;
  }

  void SaveRecord(const Record& record) {
    if (record.empty()) return;
    try {
      PlannedFile file = PlanRecord(record, record_path_);
      file.may_replace = options_.record.empty() || !record_.empty() || options_.permission.force;
      Commit({{file}, {}, {}});
    } catch (const CommitFailure& failure) {
      built_.warnings.push_back(
          Concat(failure.cause, "; the next build will bake again, unless --record names another place"));
    }
  }

  void WriteDepfile() const {
    ChangeSet changes{{}, {}, {options_.manifest}};
    Paths targets;
    for (std::size_t i = 0; i < tasks_.size() && !options_.depfile.path.empty(); ++i) {
      if (built_.results[i].status == EntryStatus::Failed) return;
      std::ranges::copy(built_.results[i].inputs, std::back_inserter(changes.inputs));
      std::ranges::copy(SearchedFolders(built_.entries[i]), std::back_inserter(changes.inputs));
      std::ranges::copy(built_.entries[i].output().targets(), std::back_inserter(targets));
    }
    AddDepfile(options_.depfile, targets, OutputsOf(built_), options_.permission, changes);
    Commit(changes);
  }

  const BuildOptions& options_;
  BuildResult& built_;
  const RecordNames names_;
  const std::string record_path_;
  // Claims name these as the users of the build's own files.
  const std::string command_ = "`fontbake build`", recorder_ = "--record", depfile_ = "--depfile";
  std::vector<Task> tasks_;
  Record record_;
  std::unordered_map<std::string, const Record::value_type*> writers_;  // The key is the path of an output.
  Claims claims_;
  InputHashes hashes_;
  std::shared_ptr<FolderListings> listings_ = std::make_shared<FolderListings>();
};

}  // namespace

BuildResult Build(const BuildOptions& options) {
  BuildResult built{ReadEntries(options), {}, {}, {}, {}};
  Builder(options, built).Build();
  return built;
}

std::vector<std::string> OutputsOf(const BuildResult& built) {
  Paths paths;
  for (const EntryResult& result : built.results) {
    for (const FileResult& file : result.files) {
      if (file.fate != FileFate::Removed) paths.push_back(file.path);
    }
  }
  return paths;
}

std::vector<std::string> FilesToWatch(const BuildOptions& options) {
  Paths paths{options.manifest};
  try {
    for (const Entry& entry : ReadEntries(options)) {
      std::ranges::copy(PossibleInputs(entry), std::back_inserter(paths));
      std::ranges::copy(SearchedFolders(entry), std::back_inserter(paths));
    }
  } catch (const Failure&) {
    // The build that follows will report this error.
  }
  for (const auto& [key, recorded] : ReadRecord(RecordPath(options))) {
    for (const std::string& name : recorded.inputs) paths.push_back(FromManifest(options.manifest, name));
  }
  SortUnique(paths);
  return paths;
}

}  // namespace fontbake::tool
