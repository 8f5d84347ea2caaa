#include "cli/run.hpp"

#include <algorithm>
#include <new>
#include <set>

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "cli/parser.hpp"
#include "files/temporary.hpp"

namespace fontbake::tool {
namespace {

std::string CommandList() {
  std::string list = "\nCommands:\n";
  for (const Command& command : AllCommands()) {
    std::string name = command.name;
    name.resize(10, ' ');
    list += Concat("  ", name, command.summary, "\n");
  }
  return list + "\n`fontbake FONT` means `fontbake bake FONT`. `fontbake COMMAND --help` has options and examples.\n";
}

std::string Help(const Command& command) { return Concat(OptionHelp(command), "Examples:\n", command.examples); }

// A bare word that names no file was meant as a command.
void RejectMistypedCommand(const std::string& word) {
  std::error_code ignored;
  if (word.starts_with('-') || word.find_first_of("./\\") != std::string::npos) return;
  if (std::filesystem::exists(ToPath(word), ignored)) return;
  const std::string names = Join(AllCommands(), ", ", &Command::name);
  throw UsageError(Concat("'", word, "' is neither a command nor a file; the commands are ", names));
}

// Without a command, the first word would be taken for a source font or for one of bake's options.
void RejectMisplacedWords(std::span<const std::string> arguments, const Job& bake) {
  const std::string& first = arguments[0];
  if (const std::string extension = LowerExtension(first);
      !first.starts_with('-') && (extension == ".json" || extension == ".jsonc")) {
    throw UsageError(Concat(first, " is no source font. For a manifest, run `fontbake build ", first,
                            "`. For a bitmap font, run `fontbake convert`"));
  }
  if (!first.starts_with('-') || arguments.size() < 2 || FindCommand(arguments[1]) == nullptr) return;
  const auto takes_next_word = [&first](const BoundOption& option) {
    const OptionSpec& spec = *option.spec;
    return spec.type.kind != ValueKind::Flag && (first == spec.Spelling() || first == std::string{'-', spec.letter});
  };
  std::error_code absent;
  if (first == "-h" || first == "--help" || first == "--version" ||
      std::ranges::any_of(bake.options, takes_next_word) ||
      std::filesystem::is_regular_file(ToPath(arguments[1]), absent)) {
    return;
  }
  throw UsageError(Concat("put ", first, " after the command: `fontbake ", arguments[1], " ", first, " ...`"));
}

Response Refusal(ExitStatus status, std::string_view message, const Outcome& outcome = {}) {
  return {status, outcome.text, Concat(outcome.log, "fontbake: error: ", message, "\n")};
}

// `named` is null unless the first argument is a command's name.
Response Dispatch(const Command* named, std::span<const std::string> arguments) {
  if (named == nullptr) RejectMistypedCommand(arguments[0]);
  const Command& command = named != nullptr ? *named : AllCommands().front();
  Job job = command.make_job();
  if (named == nullptr) RejectMisplacedWords(arguments, job);
  switch (ParseArguments(arguments.subspan(named != nullptr ? 1 : 0), job)) {
    case Request::Help: return {ExitStatus::Done, Concat(Help(command), named != nullptr ? "" : CommandList()), ""};
    case Request::Version: return {ExitStatus::Done, "fontbake " FONTBAKE_VERSION "\n", ""};
    case Request::Run: break;
  }
  Outcome outcome = job.Run();
  if (!outcome.failure.empty()) return Refusal(ExitStatus::Failed, outcome.failure, outcome);
  std::set<std::filesystem::path> folders;
  for (const PlannedFile& file : outcome.changes.files) folders.insert(FollowLinks(ToPath(file.path)).parent_path());
  for (const std::filesystem::path& folder : folders) RemoveAbandonedTemporaries(folder / ".");
  const std::vector<FileResult> files = Commit(outcome.changes);
  const std::string summary =
      outcome.quiet ? Summary({}, {{}, outcome.report.warnings}) : Summary(files, outcome.report);
  return {ExitStatus::Done, std::move(outcome.text), outcome.log + summary};
}

Response Respond(std::span<const std::string> arguments) {
  if (arguments.empty()) {
    return {ExitStatus::WrongUsage, "", Concat("Usage: fontbake [COMMAND] FONT [OPTIONS]\n", CommandList())};
  }
  const Command* named = FindCommand(arguments[0]);
  try {
    return Dispatch(named, arguments);
  } catch (const UsageError& error) {
    return Refusal(ExitStatus::WrongUsage, Concat(error.what(), "\nSee `fontbake ",
                                                  named != nullptr ? Concat(named->name, " ") : "", "--help`."));
  } catch (const std::bad_alloc&) {
    return Refusal(ExitStatus::Failed, "out of memory");
  } catch (const std::exception& error) {
    return Refusal(ExitStatus::Failed, error.what());
  }
}

}  // namespace

Response RunCommandLine(std::span<const std::string> arguments) {
  const Response response = Respond(arguments);
  return {response.status, ForTerminal(response.output), ForTerminal(response.messages)};
}

}  // namespace fontbake::tool
