// The options that describe a drawn sheet.
#pragma once

#include "cli/option.hpp"
#include "sheet/sheet.hpp"

namespace fontbake::tool {

const OptionTable<SheetOptions>& SheetTable();

}  // namespace fontbake::tool
