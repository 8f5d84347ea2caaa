// The commands that take a font get their options from these tables, one for each struct that options fill in.
#pragma once

#include "commands/bake_command.hpp"
#include "commands/convert_command.hpp"
#include "commands/inspect_command.hpp"
#include "commands/options/option.hpp"
#include "commands/preview_command.hpp"

namespace fontbake::tool {

const OptionTable<BakeCommand>& BakeTable();
const OptionTable<BakeOptions>& GlyphTable();
const OptionTable<BakeCommand>& FieldTable();
const OptionTable<RasterOptions>& RasterTable();

const OptionTable<OutputOptions>& OutputTable();
const OptionTable<OutputOptions>& GridTable();
const OptionTable<OutputOptions>& PackedTable();
const OptionTable<Permission>& PermissionTable();
const OptionTable<DepfileOptions>& DepfileTable();

const OptionTable<ConvertCommand>& ConvertTable();
const OptionTable<PreviewCommand>& PreviewTable();
const OptionTable<InspectCommand>& InspectTable();
const OptionTable<LoadOptions>& BitmapInputTable();

const OptionTable<EffectOptions>& EffectTable();
const OptionTable<Fixes>& FixTable();

const OptionTable<SheetOptions>& SheetTable();

}  // namespace fontbake::tool
