#include <map>

#include "base/strings.hpp"
#include "cli/command_table.hpp"
#include "cli/generated.hpp"

namespace fontbake::tool {
namespace {

constexpr std::string_view kManualEnding = R"(.SH MANIFESTS
A manifest is JSON, in which comments are allowed.
Its keys are the long options of
.B bake
and
.BR convert ,
and its paths are relative to it.
.PP
.EX
{ "defaults": {"hinting": "none"},
  "fonts": [{"font": "Mono.ttf", "output": "hud.bmp"},
            {"font": "Sans.otf", "output": "ui\-{size}.fnt",
             "size": [16, 24]}] }
.EE
.SH EXIT STATUS
0 if all was done, 1 if something failed, 2 for wrong usage.
)";

std::string Roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    switch (c) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '`': escaped += "\\(ga"; break;
      case '\'': escaped += "\\(aq"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

std::string Describe(const BoundOption& option) {
  const OptionSpec& spec = *option.spec;
  std::string names = spec.Spelling();
  if (spec.letter != 0) names = std::string{'-', spec.letter} + ", " + names;
  std::string text = Concat(".TP\n\\fB", Roff(names), "\\fR");
  if (spec.occurrence != Occurrence::Operand && spec.type.kind != ValueKind::Flag) {
    text += Concat(" \\fI", Roff(spec.type.placeholder), spec.occurrence == Occurrence::List ? "..." : "", "\\fR");
  }
  return Concat(text, "\n", Roff(option.Description()), "\n");
}

// In the help, an example has its remark beside it. That is too wide for a man page, so the remark goes above.
std::string Examples(std::string_view lines) {
  std::string text = ".SS Examples\n.EX\n";
  while (!lines.empty()) {
    const std::string_view line = lines.substr(2, lines.find('\n') - 2);
    lines.remove_prefix(line.size() + 3);
    const std::size_t gap = line.find("  ");
    if (gap != std::string_view::npos) text += Concat("# ", Roff(line.substr(line.find_first_not_of(' ', gap))), "\n");
    text += Concat(Roff(line.substr(0, gap)), "\n\n");
  }
  text.pop_back();
  return text + ".EE\n";
}

}  // namespace

std::string ManPage() {
  std::string synopsis, sections;
  std::map<const OptionSpec*, const char*> described_under;
  for (const Command& command : AllCommands()) {
    const Job job = command.make_job();
    const bool is_default = &command == &AllCommands().front();
    synopsis +=
        Concat("\\fBfontbake\\fR ", is_default ? "[" : "", "\\fB", command.name, "\\fR", is_default ? "]" : "", " \\fI",
               job.options.front().spec->Spelling(), "\\fR", job.options.size() > 1 ? " [\\fIOPTION\\fR...]\n" : "\n");
    sections += Concat(".SH \"fontbake ", command.name, "\"\n", Roff(command.summary), ".\n");
    std::string_view group;
    for (const BoundOption& option : job.options) {
      const auto [earlier, is_new] = described_under.emplace(option.spec, command.name);
      if (group != option.group) {
        sections += Concat(".SS \"", option.group, "\"\n");
        if (!is_new) sections += Concat("As for \\fB", earlier->second, "\\fR.\n");
      }
      group = option.group;
      if (is_new) sections += Describe(option);
    }
    sections += Examples(command.examples);
  }
  return Concat(
      ".TH FONTBAKE 1 \"\" \"fontbake " FONTBAKE_VERSION "\" \"User Commands\"\n.nh\n.ad l\n",
      ".SH NAME\nfontbake \\- make bitmap fonts for games\n.SH SYNOPSIS\n.nf\n", synopsis,
      ".fi\n.SH DESCRIPTION\nEvery command also takes \\fB\\-\\-help\\fR and \\fB\\-\\-version\\fR.\n"
      "A font's files are replaced all together or not at all, and one that would not change is left alone.\n",
      sections, kManualEnding);
}

}  // namespace fontbake::tool
