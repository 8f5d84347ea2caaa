#include "output/depfile.hpp"

#include "base/failure.hpp"
#include "base/paths.hpp"
#include "base/sorted.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

// `special` are the characters that need a backslash.
std::string Escape(const std::string& name, std::string_view special) {
  const std::filesystem::path path = ToPath(name);
  const std::u8string generic = path.generic_u8string();
  if (name.find_first_of("\n\r\t;|") != std::string::npos || generic.ends_with('\\')) {
    throw Failure(Concat(name,
                         ": --depfile cannot name this file, since Make has no way to write a line break, a tab, ",
                         "; or | in a name, or \\ at its end; rename it"));
  }
  const std::size_t drive = path.root_name().native().size();
  std::string escaped;
  std::size_t backslashes = 0;
  for (std::size_t i = 0; i < generic.size(); ++i) {
    const char c = static_cast<char>(generic[i]);
    if (i >= drive && special.find(c) != std::string_view::npos) escaped.append(backslashes + 1, '\\');
    escaped.append(c == '$' ? 2 : 1, c);
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return escaped;
}

}  // namespace

void DepfileOptions::Check() const {
  if (path.empty() && !targets.empty()) throw UsageError("--depfile-target cannot apply without --depfile");
}

void AddDepfile(const DepfileOptions& options, const std::vector<std::string>& outputs, ChangeSet& changes) {
  if (options.path.empty()) return;
  std::string text;
  for (const std::string& target : options.targets.empty() ? outputs : options.targets) {
    text += Concat(text.empty() ? "" : " ", Escape(target, " #:=%"));
  }
  text += ':';
  SortUnique(changes.inputs);
  std::string empty_rules;  // With them, Make goes on when an input has been removed.
  for (const std::string& input : changes.inputs) {
    const std::string name = Escape(input, " #:=");
    text += Concat(" \\\n  ", name);
    if (name.find_first_of("=%") == std::string::npos) empty_rules += name + ":\n";
  }
  text += "\n" + empty_rules;
  changes.files.push_back({options.path, Bytes(text.begin(), text.end())});
}

}  // namespace fontbake::tool
