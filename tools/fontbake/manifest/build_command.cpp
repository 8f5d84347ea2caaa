#include "manifest/build_command.hpp"

#include <algorithm>
#include <cstdio>

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "manifest/watch.hpp"

namespace fontbake::tool {
namespace {

std::size_t Count(const BuildResult& built, EntryStatus status) {
  return std::ranges::count(built.results, status, &EntryResult::status);
}

std::string Log(const Entry& entry, const EntryResult& result) {
  if (result.status == EntryStatus::Failed) return Concat("fontbake: error: ", result.error, "\n");
  std::string log;
  if (result.status == EntryStatus::Built) log = Summary(result.files, {result.report.notes, {}});
  for (const FileResult& file : result.files) {
    if (result.status != EntryStatus::Stale || file.fate == FileFate::Unchanged) continue;
    std::error_code ignored;
    const char* fault = file.fate == FileFate::Removed                        ? " is left over"
                        : std::filesystem::exists(ToPath(file.path), ignored) ? " is stale"
                                                                              : " is missing";
    log += Concat(entry.place, ": ", file.path, fault, "\n");
  }
  for (const std::string& warning : result.report.warnings) {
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

Outcome RunOnce(const BuildCommand& command) {
  Outcome outcome;
  BuildResult built;
  try {
    built = Build(command.build);
    outcome.failure = built.error;
  } catch (const std::exception& error) {
    outcome.failure = error.what();
  }
  for (std::size_t i = 0; i < built.entries.size(); ++i) outcome.log += Log(built.entries[i], built.results[i]);
  if (!built.warning.empty()) outcome.log += Concat("fontbake: warning: ", built.warning, "\n");
  const std::string tally = Concat(command.build.manifest, ": ", Tally(built));
  if (Count(built, EntryStatus::Stale) > 0) {
    outcome.failure = Concat(tally, "; build it without --check");
  } else if (Count(built, EntryStatus::Failed) > 0) {
    outcome.failure = tally;
  } else if (outcome.failure.empty()) {
    outcome.log += tally + "\n";
  }
  if (command.json) outcome.text = BuildAsJson(built, outcome.failure);
  return outcome;
}

[[noreturn]] void RunOnEverySave(BuildCommand command) {
  command.build.previews = true;
  const auto print = [](const std::string& text, std::FILE* stream) { std::fputs(ForTerminal(text).c_str(), stream); };
  print(Concat("Watching ", command.build.manifest, " and its inputs; Ctrl-C stops.\n"), stderr);
  Watch([&command] { return FilesToWatch(command.build); },
        [&] {
          const Outcome outcome = RunOnce(command);
          print(outcome.log, stderr);
          if (!outcome.failure.empty()) print(Concat("fontbake: error: ", outcome.failure, "\n"), stderr);
          print(outcome.text, stdout);
          std::fflush(nullptr);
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
  refuse_with_check(!build.record.empty(), "--record");
  refuse_with_check(!build.depfile.path.empty(), "--depfile");
  build.depfile.Check();
  if (!command.watch) return RunOnce(command);
  // A mistyped name would be waited for for ever.
  if (!std::filesystem::is_regular_file(ToPath(build.manifest)))
    throw Failure(build.manifest + ": there is no such file");
  RunOnEverySave(command);
}

}  // namespace fontbake::tool
