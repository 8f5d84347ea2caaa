#include "commands/inspect_command.hpp"

#include "commands/describe.hpp"

namespace fontbake::tool {
namespace {

bool AnyIsGiven(const LoadOptions& load) {
  return load.code_page || load.align || load.channel || load.widths != WidthSource::File || !load.widths_path.empty();
}

}  // namespace

Outcome Run(const InspectCommand& command) {
  Outcome outcome;
  if (const std::optional<SourceInfo> source = DescribeSource(command.font)) {
    if (AnyIsGiven(command.load)) {
      throw UsageError(command.font + " is a source font, and the --in- options describe baked ones");
    }
    outcome.text = command.json ? DescribeAsJson(command.font, *source) : DescribeAsText(command.font, *source);
  } else {
    const Font font = ValueOrThrow(LoadFont(command.font, command.load));
    outcome.text = command.json ? DescribeAsJson(font) : DescribeAsText(font);
  }
  return outcome;
}

}  // namespace fontbake::tool
