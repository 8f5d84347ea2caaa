#include "commands/bake_command.hpp"

#include "base/paths.hpp"
#include "commands/gskit_preset.hpp"
#include "output/font_files.hpp"

namespace fontbake::tool {
namespace {

std::vector<std::string> InputsOf(const BakeOptions& bake) {
  std::vector<std::string> inputs{bake.font};
  inputs.insert(inputs.end(), bake.fallbacks.begin(), bake.fallbacks.end());
  inputs.insert(inputs.end(), bake.chars_from.begin(), bake.chars_from.end());
  return inputs;
}

Font BakeFor(const OutputOptions& output, const BakeOptions& bake, Report& report) {
  // A grid's size and its cell depend on each other, so it is arranged as it is baked.
  if (output.kind() != OutputKind::Fnt) return BakeGrid(bake, report);
  if (!bake.size) throw UsageError(output.path + ": a .fnt has no cell to fill, so give --size");
  return Arrange(BakeGlyphs(bake, report), output, report);
}

}  // namespace

OutputOptions OutputOf(const BakeCommand& command) {
  OutputOptions output = command.output;
  if (output.path.empty()) output.path = Stem(command.bake.font) + ".bmp";
  return output;
}

Outcome Run(const BakeCommand& command) {
  const OutputOptions output = OutputOf(command);
  BakeOptions bake = command.bake;
  bake.grid = GridOf(output);
  bake.workers = output.workers;
  if (command.for_gskit) CheckGsKitPreset(output);

  Outcome outcome;
  const Font font = command.for_gskit ? BakeForGsKit(bake, outcome.report) : BakeFor(output, bake, outcome.report);
  outcome.changes = PlanFontFiles(font, output, InputsOf(bake), outcome.report);
  if (command.for_gskit) outcome.changes.files.front().bytes = WhitenBmp(outcome.changes.files.front().bytes);
  return outcome;
}

}  // namespace fontbake::tool
