#include "commands/options/job.hpp"

#include "commands/options/option_tables.hpp"

namespace fontbake::tool {
namespace {

void BindAll(OutputOptions& output, std::vector<BoundOption>& bound) {
  Bind(OutputTable(), output, bound);
  Bind(GridTable(), output, bound);
  Bind(PackedTable(), output, bound);
  Bind(PermissionTable(), output.permission, bound);
  Bind(DepfileTable(), output.depfile, bound);
}

void BindAll(BitmapInput& input, std::vector<BoundOption>& bound) {
  Bind(BitmapInputTable(), input.sheet.load, bound);
  Bind(SheetTable(), input.sheet, bound);
}

void BindAll(BakeCommand& command, std::vector<BoundOption>& bound) {
  Bind(BakeTable(), command, bound);
  Bind(GlyphTable(), command.bake, bound);
  Bind(FieldTable(), command, bound);
  Bind(RasterTable(), command.bake.raster, bound);
  Bind(EffectTable(), command.bake.effects, bound);
  Bind(FixTable(), command.bake.fixes, bound);
  BindAll(command.output, bound);
}

void BindAll(ConvertCommand& command, std::vector<BoundOption>& bound) {
  Bind(ConvertTable(), command, bound);
  Bind(EffectTable(), command.effects, bound);
  Bind(FixTable(), command.fixes, bound);
  BindAll(command.input, bound);
  BindAll(command.output, bound);
}

void BindAll(PreviewCommand& command, std::vector<BoundOption>& bound) {
  Bind(PreviewTable(), command, bound);
  Bind(PermissionTable(), command.permission, bound);
  BindAll(command.input, bound);
}

void BindAll(InspectCommand& command, std::vector<BoundOption>& bound) {
  Bind(InspectTable(), command, bound);
  BindAll(command.input, bound);
}

}  // namespace

void RejectInapplicable(const std::vector<BoundOption>& options, const OutputOptions& output) {
  for (const BoundOption& option : options) {
    if (option.given && !option.AppliesTo(output)) option.RefuseFor(output);
  }
  output.depfile.Check();
}

Job MakeBakeJob() { return MakeJob<BakeCommand>(BindAll); }
Job MakeConvertJob() { return MakeJob<ConvertCommand>(BindAll); }
Job MakePreviewJob() { return MakeJob<PreviewCommand>(BindAll); }
Job MakeInspectJob() { return MakeJob<InspectCommand>(BindAll); }

}  // namespace fontbake::tool
