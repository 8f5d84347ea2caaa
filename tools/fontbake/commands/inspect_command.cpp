#include "commands/inspect_command.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "commands/describe.hpp"

namespace fontbake::tool {
namespace {

// `name` has `characters`, which are sorted.
void ListMissing(const InspectCommand& command, const std::string& name, const std::vector<char32_t>& characters,
                 Outcome& outcome) {
  const UsedCharacters text(command.chars_from);
  std::vector<char32_t> missing = text.characters();
  std::erase_if(missing, [&](char32_t c) { return !NeedsGlyph(c) || std::ranges::binary_search(characters, c); });
  const bool has_all = missing.empty();
  text.ReportFiles(outcome.report);
  missing = text.WarnOfDoubtful(missing, name + " lacks ", outcome.report);
  outcome.text = command.json ? ListMissingAsJson(missing, text) : ListMissingAsText(missing, text);
  if (!missing.empty()) {
    outcome.failure = Concat(name, " lacks ", text.ListWithPlaces(missing));
  } else if (has_all && !command.json) {
    outcome.text = Concat(name, " has every character that the text uses\n");
  }
}

void InspectSource(const InspectCommand& command, const SourceInfo& source, Outcome& outcome) {
  const std::string& path = command.input.path;
  if (command.input.has_options()) {
    throw UsageError(path + " is a source font, and the --in- options describe bitmap ones");
  }
  if (command.chars_from.empty()) {
    outcome.text = command.json ? DescribeAsJson(path, source) : DescribeAsText(path, source);
  } else {
    ListMissing(command, source.faces.size() > 1 ? "face 0 of " + path : path, source.faces.at(0).characters, outcome);
  }
}

}  // namespace

Outcome Run(const InspectCommand& command) {
  Outcome outcome;
  if (const std::optional<SourceInfo> source = DescribeSource(command.input.path)) {
    InspectSource(command, *source, outcome);
    return outcome;
  }
  const Font font = LoadBitmapFont(command.input, outcome.report);
  if (command.chars_from.empty()) {
    outcome.text = command.json ? DescribeAsJson(font) : DescribeAsText(font);
  } else {
    ListMissing(command, command.input.path, CharactersOf(font), outcome);
  }
  return outcome;
}

}  // namespace fontbake::tool
