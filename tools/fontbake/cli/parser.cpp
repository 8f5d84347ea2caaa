#include "cli/parser.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/strings.hpp"
#include "commands/options/values.hpp"

namespace fontbake::tool {
namespace {

constexpr std::size_t kHelpWidth = 100;
constexpr std::size_t kNameColumnWidth = 34;

// Breaks an option's help into lines that fit beside the column of names. CLI11 indents each line.
std::string Wrapped(std::string help) {
  constexpr std::size_t kRoom = kHelpWidth - kNameColumnWidth;
  for (std::size_t start = 0; help.size() - start > kRoom;) {
    const std::size_t space = help.rfind(' ', start + kRoom);
    if (space == std::string::npos || space < start) break;
    help[space] = '\n';
    start = space + 1;
  }
  return help;
}

CLI::Option* Declare(const OptionSpec& spec, CLI::App& app) {
  std::string names = spec.Spelling();
  if (spec.letter != 0) names += {',', '-', spec.letter};
  const std::string help = Wrapped(spec.help);
  if (spec.type.kind == ValueKind::Flag) return app.add_flag(names, help)->disable_flag_override();

  CLI::Option* option = app.add_option(names, CLI::callback_t(), help);
  if (spec.occurrence == Occurrence::Operand) return option->required()->option_text(" ");
  if (spec.occurrence == Occurrence::List) {
    return option->expected(1, -1)->allow_extra_args()->take_all()->option_text(spec.type.placeholder + "...");
  }
  // ParseArguments refuses repeats, in plainer words than CLI11.
  return option->take_all()->option_text(spec.type.placeholder);
}

// Returns CLI11's option for each of the job's options, in the same order.
std::vector<const CLI::Option*> DeclareAll(const Job& job, CLI::App& app) {
  app.allow_windows_style_options(false);
  app.set_help_flag("-h,--help", "Print this help");
  app.set_version_flag("--version", std::string(), "Print the version");
  std::vector<const CLI::Option*> declared;
  declared.reserve(job.options.size());
  for (const BoundOption& option : job.options) declared.push_back(Declare(*option.spec, app)->group(option.group));
  return declared;
}

// Returns advice for a missing operand, if an option that takes a list may have swallowed it.
std::string ExplainLists(const Job& job, const std::vector<const CLI::Option*>& declared) {
  const OptionSpec& operand = *job.options.front().spec;
  for (std::size_t i = 0; i < declared.size() && declared.front()->count() == 0; ++i) {
    const OptionSpec& spec = *job.options[i].spec;
    if (spec.occurrence != Occurrence::List || declared[i]->count() < 2) continue;
    return Concat("; ", spec.Spelling(), " took every name that follows it, so put ", operand.Spelling(), " first");
  }
  return "";
}

std::string NoSuchOption(const Job& job, const std::string& typed) {
  std::vector<std::string_view> names;
  for (const BoundOption& option : job.options) {
    if (option.spec->occurrence != Occurrence::Operand) names.emplace_back(option.spec->name);
  }
  const std::optional<std::string_view> similar = NearName(typed.substr(0, typed.find('=')), names);
  return Concat("there is no option ", typed, similar ? Concat("; the nearest is --", *similar) : "");
}

}  // namespace

Request ParseArguments(std::span<const std::string> arguments, Job& job) {
  CLI::App app;
  const std::vector<const CLI::Option*> declared = DeclareAll(job, app);
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::CallForHelp&) {
    return Request::Help;
  } catch (const CLI::CallForVersion&) {
    return Request::Version;
  } catch (const CLI::ParseError& error) {
    // A mistyped option is reported first, because its value may have been taken for the operand.
    const std::vector<std::string> extras = app.remaining();
    if (extras.empty() || extras[0] == "--") throw UsageError(error.what() + ExplainLists(job, declared));
    if (extras[0].starts_with('-')) throw UsageError(NoSuchOption(job, extras[0]));
    throw UsageError(Concat("'", extras[0], "' is one argument too many: name an output with -o, and put quotes round ",
                            "a value that has spaces"));
  }
  for (std::size_t i = 0; i < declared.size(); ++i) {
    const OptionSpec& spec = *job.options[i].spec;
    if (declared[i]->count() > 1 && spec.type.kind != ValueKind::Flag && spec.occurrence == Occurrence::Optional) {
      throw UsageError(spec.Spelling() + " is given more than once");
    }
    for (const std::string& text : declared[i]->results()) job.options[i].Set(text);
  }
  return Request::Run;
}

std::string OptionHelp(const Command& command) {
  CLI::App app(command.summary, Concat("fontbake ", command.name));
  DeclareAll(command.make_job(), app);
  app.get_formatter()->column_width(kNameColumnWidth);
  app.get_formatter()->label("Positionals", "Input");
  return app.help();
}

}  // namespace fontbake::tool
