#include "files/depfile.hpp"

#include <algorithm>
#include <set>

#include <fontbake/file.hpp>

#include "base/failure.hpp"
#include "base/paths.hpp"
#include "base/sorted.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

// Each of the `special` characters gets a backslash.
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
    if (i >= drive && special.contains(c)) escaped.append(backslashes + 1, '\\');
    escaped.append(c == '$' ? 2 : 1, c);
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return escaped;
}

// Make reads a line as an assignment if a target or the first prerequisite has a =, and has no escape for it.
std::string HideEquals(std::string name) {
  for (std::size_t at = 0; (at = name.find('=', at)) != std::string::npos; at = name.find(')', at)) {
    name.replace(at, 1, "$(strip =)");
  }
  return name;
}

// Ninja allows no comment in a depfile, so there is no checksum to go by. But a file that has only one rule and no
// recipe holds nobody's work, and may be replaced.
bool IsDepfile(const std::string& path) {
  const std::optional<Bytes> bytes = ReadPlainFile(path);
  std::string_view rest = bytes ? std::string_view(reinterpret_cast<const char*>(bytes->data()), bytes->size()) : "";
  if (!rest.substr(0, rest.find('\n')).ends_with(": \\")) return false;
  for (bool continues = true; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (!continues && !line.ends_with(':')) return false;
    continues = line.ends_with('\\');
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
  }
  return true;
}

// Returns the files that the rule can depend on, although the command writes them.
std::vector<std::string> Guardable(const DepfileOptions& options, const std::vector<std::string>& outputs,
                                   std::vector<std::string> files) {
  const auto tidy = [](const std::string& path) { return ToPath(path).lexically_normal(); };
  if (options.targets.empty()) return {};
  // An output keeps its date while its bytes are right, so it could stay older than its companions for ever.
  const bool is_stamp = std::ranges::count(outputs, tidy(options.targets.front()), tidy) == 0;
  if (!is_stamp && !options.lists_companions) return {};
  std::set<std::filesystem::path> targets;
  for (const std::string& target : options.targets) targets.insert(tidy(target));
  // A name with one of these signs gets no empty rule, so Make would stop if that file were deleted.
  std::erase_if(files, [&](const std::string& file) {
    return targets.contains(tidy(file)) || file.find_first_of("=%;|") != std::string::npos;
  });
  return files;
}

}  // namespace

void DepfileOptions::Check() const {
  if (path.empty() && !targets.empty()) throw UsageError("--depfile-target cannot apply without --depfile");
  if (lists_companions && targets.empty()) throw UsageError("--depfile-companions needs --depfile-target");
}

void AddDepfile(const DepfileOptions& options, const std::vector<std::string>& outputs,
                const std::vector<std::string>& guarded, const Permission& permission, ChangeSet& changes) {
  if (options.path.empty()) return;
  const auto escape_target = [](const std::string& target) { return HideEquals(Escape(target, " #:%")); };
  std::string text = Join(options.targets.empty() ? outputs : options.targets, " ", escape_target) + ':';
  SortUnique(changes.inputs);
  std::vector<std::string> inputs = changes.inputs;
  std::ranges::move(Guardable(options, outputs, guarded), std::back_inserter(inputs));
  // A = needs hiding only in the first prerequisite. Ninja cannot read a hidden one, so such names go last.
  std::ranges::stable_partition(inputs, [](const std::string& input) { return !input.contains('='); });
  std::string empty_rules;  // These rules let Make go on when an input has been removed.
  for (const std::string& input : inputs) {
    const std::string name = Escape(input, " #:");
    text += Concat(" \\\n  ", &input == inputs.data() ? HideEquals(name) : name);
    if (name.find_first_of("=%") == std::string::npos) empty_rules += name + ":\n";
  }
  text += "\n" + empty_rules;
  changes.files.push_back({options.path, Bytes(text.begin(), text.end()), permission.force || IsDepfile(options.path)});
}

}  // namespace fontbake::tool
