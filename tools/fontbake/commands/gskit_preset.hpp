// What gsKit's font loader reads. It draws rows 1 to 16 of a cell and the columns up to the character's width, and adds
// their colour to the frame. It takes no grey PNG and no 32-bit BMP.
#pragma once

#include "commands/bake_command.hpp"

namespace fontbake::tool {

// Call it before any other option is applied, so that CheckGsKitPreset sees those that contradict it.
void SetGsKitPreset(BakeCommand& command);
void CheckGsKitPreset(const OutputOptions& output);

// A grid with no ink in a cell's top row, or to the right of an advance.
Font BakeForGsKit(BakeOptions options, Report& report);

}  // namespace fontbake::tool
