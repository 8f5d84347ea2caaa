// The options that describe a drawn sheet.
#pragma once

#include "commands/options/option.hpp"
#include "sources/sheet/sheet.hpp"

namespace fontbake::tool {

const OptionTable<SheetOptions>& SheetTable();

}  // namespace fontbake::tool
