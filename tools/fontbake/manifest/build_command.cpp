#include "manifest/build_command.hpp"

#include <algorithm>
#include <cstdio>
#include <set>

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "characters/allowed_gaps.hpp"
#include "manifest/watch.hpp"

namespace fontbake::tool {
namespace {

std::size_t Count(const BuildResult& built, EntryStatus status) {
  return std::ranges::count(built.results, status, &EntryResult::status);
}

// Returns what a build did with one entry, unless it failed.
std::string Account(const Entry& entry, const EntryResult& result, bool verbose) {
  if (result.status == EntryStatus::Stale) return "";
  if (result.status != EntryStatus::Built) return verbose ? Concat("Up to date: ", entry.output().path, "\n") : "";
  if (verbose) return Summary(result.files, {result.report.notes, {}});
  std::vector<std::string> removed;
  for (const FileResult& file : result.files) {
    if (file.fate == FileFate::Removed) removed.push_back(file.path);
  }
  const std::string gaps = AllowedGapsOf(result.report);
  return Concat("Built ", entry.output().path, gaps.empty() ? "" : " ", gaps, removed.empty() ? "" : ", and removed ",
                Join(removed), "\n");
}

std::string Log(const Orphans& orphans, const BuildCommand& command) {
  if (orphans.why_kept.empty() && command.build.check) {
    std::string log;
    for (const std::string& path : orphans.paths) log += Concat(command.build.manifest, ": ", path, " is left over\n");
    return log;
  }
  if (command.quiet || command.build.check) return "";
  if (orphans.why_kept.empty()) return Concat("Removed ", Join(orphans.paths), ", which no entry writes now\n");
  return Concat("Kept ", Join(orphans.paths), ", which no entry writes now, because ", orphans.why_kept, "\n");
}

// --watch remembers each warning of the last build with its font's path, and repeats it only when that font changes.
using Warned = std::set<std::pair<std::string, std::string>>;

Warned WarningsOf(const BuildResult& built) {
  Warned warned;
  for (std::size_t i = 0; i < built.entries.size(); ++i) {
    for (const std::string& warning : built.results[i].report.warnings)
      warned.emplace(built.entries[i].output().path, warning);
  }
  return warned;
}

std::string Log(const Entry& entry, const EntryResult& result, const BuildCommand& command, const Warned& warned) {
  if (result.status == EntryStatus::Failed) return Concat("fontbake: error: ", result.error, "\n");
  std::string log = command.quiet ? "" : Account(entry, result, command.verbose);
  for (const FileResult& file : result.files) {
    if (result.status != EntryStatus::Stale || file.fate == FileFate::Unchanged) continue;
    std::error_code ignored;
    const char* fault = file.fate == FileFate::Removed                        ? " is left over"
                        : std::filesystem::exists(ToPath(file.path), ignored) ? " is stale"
                                                                              : " is missing";
    log += Concat(entry.place, ": ", file.path, fault, "\n");
  }
  for (const std::string& warning : result.report.warnings) {
    if (result.status != EntryStatus::Built && warned.contains({entry.output().path, warning})) continue;
    log += Concat("fontbake: warning: ", entry.place, ": ", warning, "\n");
  }
  return log;
}

std::string Tally(const BuildResult& built) {
  using enum EntryStatus;
  std::string tally;
  for (const auto& [count, word] : {std::pair{Count(built, Built), " built"},
                                    {Count(built, Unchanged) + Count(built, Skipped), " up to date"},
                                    {Count(built, Stale), " stale"},
                                    {Count(built, Failed), " failed"}}) {
    if (count > 0) tally += Concat(tally.empty() ? "" : ", ", count, word);
  }
  return tally;
}

std::size_t CountRemovable(const BuildResult& built) {
  std::size_t count = 0;
  for (const Orphans& orphans : built.orphans) count += orphans.why_kept.empty() ? orphans.paths.size() : 0;
  return count;
}

Outcome RunOnce(const BuildCommand& command, BuildResult& built, const Warned& warned = {}) {
  Outcome outcome;
  try {
    built = Build(command.build);
    outcome.failure = built.error;
  } catch (const std::exception& error) {
    outcome.failure = error.what();
  }
  for (std::size_t i = 0; i < built.entries.size(); ++i)
    outcome.log += Log(built.entries[i], built.results[i], command, warned);
  for (const Orphans& orphans : built.orphans) outcome.log += Log(orphans, command);
  for (const std::string& warning : built.warnings) outcome.log += Concat("fontbake: warning: ", warning, "\n");
  std::string tally = Concat(command.build.manifest, ": ", Tally(built));
  const std::size_t orphans = CountRemovable(built);
  if (orphans > 0) {
    tally += Concat(", ", Counted(orphans, "file"), command.build.check ? " left over" : " removed");
  }
  if (Count(built, EntryStatus::Stale) > 0 || (command.build.check && orphans > 0)) {
    outcome.failure = Concat(tally, "; build it without --check");
  } else if (Count(built, EntryStatus::Failed) > 0) {
    outcome.failure = tally;
  } else if (outcome.failure.empty() && !command.quiet) {
    outcome.log += tally + "\n";
  }
  if (command.json) outcome.text = BuildAsJson(built, outcome.failure);
  return outcome;
}

[[noreturn]] void RunOnEverySave(BuildCommand command) {
  command.build.previews = true;
  const auto print = [](const std::string& text, std::FILE* stream) { std::fputs(ForTerminal(text).c_str(), stream); };
  if (!command.quiet) print(Concat("Watching ", command.build.manifest, " and its inputs; Ctrl-C stops.\n"), stderr);
  Warned warned;
  Watch([&command] { return FilesToWatch(command.build); },
        [&] {
          BuildResult built;
          const Outcome outcome = RunOnce(command, built, warned);
          if (!built.entries.empty()) warned = WarningsOf(built);
          print(outcome.log, stderr);
          if (!outcome.failure.empty()) print(Concat("fontbake: error: ", outcome.failure, "\n"), stderr);
          print(outcome.text, stdout);
          std::fflush(nullptr);
          return OutputsOf(built);
        });
}

}  // namespace

Outcome Run(const BuildCommand& command) {
  const BuildOptions& build = command.build;
  const auto refuse_with_check = [&build](bool given, const char* option) {
    if (given && build.check) throw UsageError(Concat(option, " cannot apply with --check, which only compares"));
  };
  refuse_with_check(command.watch, "--watch");
  refuse_with_check(build.permission.force, "--force");
  refuse_with_check(!build.depfile.path.empty(), "--depfile");
  build.depfile.Check();
  if (command.quiet && command.verbose) throw UsageError("--quiet and --verbose are opposites; give only one of them");
  if (BuildResult built; !command.watch) return RunOnce(command, built);
  // Otherwise --watch would wait for ever on a mistyped name.
  if (!std::filesystem::is_regular_file(ToPath(build.manifest)))
    throw Failure(build.manifest + ": there is no such file");
  RunOnEverySave(command);
}

}  // namespace fontbake::tool
