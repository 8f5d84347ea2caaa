#include "commands/bake_command.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "commands/gskit_preset.hpp"

namespace fontbake::tool {
namespace {

void RejectWarnings(const std::string& font, const Report& report) {
  if (report.warnings.empty()) return;
  std::string message = font + ": nothing was written, because --strict makes warnings errors:";
  for (const std::string& warning : report.warnings) message += Concat("\n  ", warning);
  throw Failure(message);
}

}  // namespace

Outcome Run(const BakeCommand& command) {
  GridOutput output = command.output;
  if (output.path.empty()) output.path = Stem(command.bake.font) + ".bmp";
  ChooseGridFormat(output);  // Wrong usage is told before any work is done.
  if (command.for_gskit) CheckGsKitPreset(command.bake.grid, output);

  Outcome outcome;
  const Font font =
      command.for_gskit ? BakeForGsKit(command.bake, outcome.report) : BakeGrid(command.bake, outcome.report);
  if (command.strict) RejectWarnings(command.bake.font, outcome.report);
  outcome.changes = PlanGridFiles(font, output);
  if (command.for_gskit) outcome.changes.files.front().bytes = WhitenBmp(outcome.changes.files.front().bytes);
  outcome.changes.inputs = {command.bake.font};
  return outcome;
}

}  // namespace fontbake::tool
