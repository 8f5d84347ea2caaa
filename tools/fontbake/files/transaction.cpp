#include "files/transaction.hpp"

#include <algorithm>

#include <fontbake/file.hpp>

#include "base/failure.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"
#include "files/interrupts.hpp"
#include "files/temporary.hpp"

namespace fontbake::tool {
namespace {

namespace fs = std::filesystem;

// A step replaces or removes one file.
struct Step {
  std::string name;    // Messages use this path, which is spelled as the user gave it.
  const Bytes* bytes;  // A removal has null here.
  fs::path target;
  bool may_replace = true;
  fs::path staged{};  // This file holds the new contents until they are in place.
  fs::path backup{};  // This file holds the old contents until all steps are done.
  bool placed = false;
};

[[noreturn]] void Refuse(const Step& step, std::string_view cause) {
  throw CommitFailure(Concat(step.name, step.bytes != nullptr ? ": cannot write it: " : ": cannot remove it: ", cause),
                      "; no file was changed");
}

void CheckTarget(const Step& step, const std::vector<std::string>& inputs) {
  const fs::file_status status = fs::status(step.target);
  if (!fs::exists(status)) return;
  if (!fs::is_regular_file(status)) Refuse(step, fs::is_directory(status) ? "it is a folder" : "it is no plain file");
  for (const std::string& input : inputs) {
    std::error_code ignored;
    if (fs::equivalent(step.target, ToPath(input), ignored)) {
      Refuse(step, Concat("it is the input ", input, " (choose another name with -o)"));
    }
  }
  constexpr fs::perms kWritable = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  if ((status.permissions() & kWritable) == fs::perms::none) Refuse(step, "it is read-only");
}

// A transaction undoes whatever it has done, unless Apply gets to its end.
class Transaction {
 public:
  explicit Transaction(std::vector<Step> steps) : steps_(std::move(steps)) {}
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  ~Transaction() {
    std::error_code ignored;
    for (; !steps_.empty(); steps_.pop_back()) {
      Step& step = steps_.back();
      if (!done_) Restore(step);
      if (!step.staged.empty()) fs::remove(step.staged, ignored);
      if (!step.backup.empty()) fs::remove(step.backup, ignored);
    }
    for (; !done_ && !new_folders_.empty(); new_folders_.pop_back()) fs::remove(new_folders_.back(), ignored);
  }

  void Apply(const std::vector<std::string>& inputs) {
    // Folders come first: "new/../font.bmp" names an existing file only once "new" is there.
    ForEachStep([&](Step& step) { MakeFolder(step.target.parent_path()); });
    ForEachStep([&](Step& step) { Resolve(step, inputs); });
    RefuseOthersFiles();
    ForEachStep(Stage);
    ForEachStep(Place);
    done_ = true;
  }

 private:
  template <class Action>
  void ForEachStep(Action action) {
    for (Step& step : steps_) {
      delay_.ThrowIfInterrupted();
      try {
        action(step);
      } catch (const std::system_error& error) {
        Refuse(step, error.code().message());
      }
    }
  }

  void MakeFolder(const fs::path& folder) {
    if (!folder.has_relative_path() || fs::exists(folder)) return;
    MakeFolder(folder.parent_path());
    if (fs::create_directory(folder)) new_folders_.push_back(folder);
  }

  void Resolve(Step& step, const std::vector<std::string>& inputs) {
    if (step.bytes != nullptr) step.target = fs::weakly_canonical(fs::absolute(FollowLinks(step.target)));
    CheckTarget(step, inputs);
    for (const Step* earlier = steps_.data(); earlier != &step; ++earlier) {
      if (earlier->target == step.target) Refuse(step, "it is the same file as " + earlier->name);
    }
  }

  // The message names every such file, with the font's main file first, because --force would replace them all.
  void RefuseOthersFiles() const {
    std::string names;
    for (const Step& step : steps_) {
      std::error_code absent;
      if (step.may_replace || fs::file_size(step.target, absent) == 0 || absent) continue;
      names = names.empty() ? step.name : Concat(step.name, " and ", names);
    }
    if (names.empty()) return;
    throw CommitFailure(names + " would be overwritten",
                        ". fontbake does not replace a file that was changed or damaged, or that another program or "
                        "fontbake 0.1 wrote. Choose another name, or give --force");
  }

  static void Stage(Step& step) {
    if (step.bytes != nullptr) step.staged = WriteTemporary(step.target, *step.bytes);
  }

  static void Place(Step& step) {
    if (fs::exists(fs::symlink_status(step.target))) {
      // A second link keeps the name in place for a game that is watching it. Not every file system has links.
      fs::path backup = TemporaryName(step.target);
      std::error_code no_link;
      if (step.bytes != nullptr) fs::create_hard_link(step.target, backup, no_link);
      if (step.bytes == nullptr || no_link) fs::rename(step.target, backup);
      step.backup = std::move(backup);
    }
    if (step.bytes == nullptr) return;
    fs::rename(step.staged, step.target);
    step.staged.clear();
    step.placed = true;
  }

  static void Restore(Step& step) {
    std::error_code error;
    if (!step.backup.empty()) {
      fs::rename(step.backup, step.target, error);
      if (error) step.backup.clear();  // The backup may be the only copy now, so it must not be removed.
    } else if (step.placed) {
      fs::remove(step.target, error);
    }
  }

  InterruptDelay delay_;
  std::vector<Step> steps_;
  std::vector<fs::path> new_folders_;
  bool done_ = false;
};

}  // namespace

fs::path FollowLinks(fs::path path) {
  constexpr int kMostLinks = 40;  // A loop is left for the next system call to report.
  std::error_code ignored;
  for (int i = 0; i < kMostLinks && fs::is_symlink(path, ignored); ++i) {
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

bool IsUpToDate(const PlannedFile& file) {
  if (file.is_there) return true;
  std::error_code error;
  if (fs::file_size(ToPath(file.path), error) != file.bytes.size() || error) return false;
  const Result<Bytes> present = ReadFile(file.path);
  return present && *present == file.bytes;
}

std::vector<FileResult> Commit(const ChangeSet& changes) {
  std::vector<FileResult> results;
  std::vector<Step> steps;
  steps.reserve(changes.stale.size() + changes.files.size());
  for (const std::string& path : changes.stale) steps.push_back({path, nullptr, ToPath(path)});
  for (const PlannedFile& file : changes.files) {
    const bool unchanged = IsUpToDate(file);
    results.push_back({file.path, unchanged ? FileFate::Unchanged : FileFate::Written});
    if (!unchanged) steps.push_back({file.path, &file.bytes, ToPath(file.path), file.may_replace});
  }
  for (const std::string& path : changes.stale) results.push_back({path, FileFate::Removed});
  if (!steps.empty()) Transaction(std::move(steps)).Apply(changes.inputs);
  return results;
}

}  // namespace fontbake::tool
