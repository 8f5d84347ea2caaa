#include "base/strings.hpp"
#include "cli/command_table.hpp"
#include "cli/generated.hpp"

namespace fontbake::tool {
namespace {

constexpr std::string_view kOpening = R"(# Completion for fontbake, from `fontbake generate bash`.
_fontbake() {
  local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} command='' words='' files=''
  ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}
  # bash cuts --name=value into three words.
  if [[ $word == = ]]; then
    word=''
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  case $command in
)";

constexpr std::string_view kClosing = R"(  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
  if [[ $files ]]; then
    # Beside a command's name, files are listed here; otherwise bash does it, and sees to the quoting.
    ((${#COMPREPLY[@]})) && mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    compopt -o default -o filenames 2>/dev/null
  fi
  return 0
}
complete -F _fontbake fontbake
)";

std::string Offer(const ValueType& type) {
  return Concat("words='", Join(type.choices, " "), "'", type.has_path() ? " files=1" : "");
}

std::string Branch(const Command& command, std::string_view pattern) {
  const Job job = command.make_job();
  std::string names = "--help --version", text = Concat("    ", pattern, ")\n      case $option in\n");
  for (const BoundOption& option : job.options) {
    const OptionSpec& spec = *option.spec;
    if (spec.occurrence == Occurrence::Operand) continue;
    names += Concat(" ", spec.Spelling());
    if (spec.type.kind == ValueKind::Flag) continue;
    const std::string letter = spec.letter != 0 ? std::string{' ', '|', ' ', '-', spec.letter} : "";
    text += Concat("        ", spec.Spelling(), letter, ") ", Offer(spec.type), " ;;\n");
  }
  return Concat(text, "        *) if [[ $word == -* ]]; then words='", names, "'; else ",
                Offer(job.options.front().spec->type), "; fi ;;\n      esac\n      ;;\n");
}

}  // namespace

std::string BashCompletion() {
  std::string names = AllCommands().front().name, branches;
  for (const Command& command : AllCommands().subspan(1)) {
    names += Concat(" ", command.name);
    branches += Branch(command, command.name);
  }
  return Concat(kOpening, branches, Branch(AllCommands().front(), "*"), "  esac\n  ((COMP_CWORD == 1)) && words+=' ",
                names, "'\n", kClosing);
}

}  // namespace fontbake::tool
