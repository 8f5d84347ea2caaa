// gsKit's font loader draws rows 1 to 16 of a cell, and the columns up to the character's width. It adds their colour
// to the frame. It cannot read a grey PNG or a 32-bit BMP.
#pragma once

#include "commands/bake_command.hpp"

namespace fontbake::tool {

// Call this before any other option is applied, so that CheckGsKitPreset sees the options that contradict the preset.
void SetGsKitPreset(BakeCommand& command);
void CheckGsKitPreset(const OutputOptions& output);

// Bakes a grid with no ink in a cell's top row or to the right of an advance, where gsKit would not draw it.
Font BakeForGsKit(BakeOptions options, Report& report);

}  // namespace fontbake::tool
