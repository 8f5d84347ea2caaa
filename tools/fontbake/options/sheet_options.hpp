// The options that describe a drawn sheet.
#pragma once

#include "options/option.hpp"
#include "sheet/sheet.hpp"

namespace fontbake::tool {

const OptionTable<SheetOptions>& SheetTable();

}  // namespace fontbake::tool
