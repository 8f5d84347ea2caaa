#include "commands/inspect_command.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "commands/describe.hpp"
#include "sources/outline/font_chain.hpp"

namespace fontbake::tool {
namespace {

// The font called `name` has the sorted `characters`. `to_shape` holds the runs of text that need shaping tables.
void ListMissing(const InspectCommand& command, const UsedCharacters& text, const std::string& name,
                 const std::vector<char32_t>& characters, std::vector<RunToShape>& to_shape, Outcome& outcome) {
  std::vector<char32_t> missing = text.characters();
  std::erase_if(missing, [&](char32_t c) { return !NeedsGlyph(c) || std::ranges::binary_search(characters, c); });
  const bool has_all = missing.empty();
  text.ReportFiles(outcome.report);
  missing = text.WarnOfDoubtful(missing, name + " lacks ", outcome.report);
  if (command.unshaped) to_shape.clear();
  WarnOfDoubtfulRuns(to_shape, text, outcome.report);
  outcome.text = command.json ? ListMissingAsJson(missing, to_shape, text) : ListMissingAsText(missing, text);
  if (!missing.empty()) {
    outcome.failure = Concat(name, " lacks ", text.ListWithPlaces(missing));
  } else if (has_all && !command.json) {
    outcome.text = Concat(name, " has every character that the text uses\n");
  }
}

void CheckSource(const InspectCommand& command, const SourceInfo& source, Outcome& outcome) {
  const std::string& path = command.input.path;
  const UsedCharacters text(command.chars_from, command.language);
  std::vector<RunToShape> to_shape;
  if (!text.pieces().empty()) {
    RasterOptions first_face;
    first_face.face = "0";
    to_shape = FindRunsToShape(FontChain(path, {}, first_face, {}, text), text);
  }
  ListMissing(command, text, source.faces.size() > 1 ? "face 0 of " + path : path, source.faces.at(0).characters,
              to_shape, outcome);
  if (!to_shape.empty() && !command.json) {
    outcome.text += Concat("The text needs shaping, so bake a .fbf: ", DescribeRuns(to_shape, text), "\n");
  }
}

void CheckBaked(const InspectCommand& command, const Font& font, Outcome& outcome) {
  const UsedCharacters text(command.chars_from, command.language);
  std::vector<RunToShape> to_shape = FindRunsToShape(font, text);
  ListMissing(command, text, command.input.path, CharactersOf(font), to_shape, outcome);
  if (to_shape.empty()) return;
  if (!outcome.failure.empty()) outcome.failure += "; ";
  outcome.failure +=
      Concat(command.input.path, " cannot shape this text: ", DescribeRuns(to_shape, text),
             "; bake a .fbf with this text in --chars-from, or give --unshaped if the game shapes the text itself");
}

void InspectSource(const InspectCommand& command, const SourceInfo& source, Outcome& outcome) {
  const std::string& path = command.input.path;
  if (command.input.has_options()) {
    throw UsageError(path + " is a source font, and the --in- options describe bitmap ones");
  }
  if (command.chars_from.empty()) {
    outcome.text = command.json ? DescribeAsJson(path, source) : DescribeAsText(path, source);
  } else {
    CheckSource(command, source, outcome);
  }
}

}  // namespace

Outcome Run(const InspectCommand& command) {
  if (command.unshaped && command.chars_from.empty()) throw UsageError("--unshaped cannot apply without --chars-from");
  if (!command.language.empty() && command.chars_from.empty()) {
    throw UsageError("--language cannot apply without --chars-from");
  }
  Outcome outcome;
  if (const std::optional<SourceInfo> source = DescribeSource(command.input.path)) {
    InspectSource(command, *source, outcome);
    return outcome;
  }
  const Font font = LoadBitmapFont(command.input, outcome.report);
  if (command.chars_from.empty()) {
    outcome.text = command.json ? DescribeAsJson(font) : DescribeAsText(font);
  } else {
    CheckBaked(command, font, outcome);
  }
  return outcome;
}

}  // namespace fontbake::tool
