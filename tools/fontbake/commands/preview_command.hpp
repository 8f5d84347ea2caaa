// fontbake preview
#pragma once

#include <optional>
#include <string>

#include "commands/bitmap_input.hpp"
#include "commands/canvas.hpp"
#include "commands/outcome.hpp"

namespace fontbake::tool {

struct PreviewCommand {
  BitmapInput input;
  std::string output;               // If empty, NAME.preview.png in the current folder.
  std::optional<std::string> text;  // If not given, a specimen.
  ColorScheme colors;
};

// What the command draws by default.
Bytes SpecimenPng(const Font& font);

Outcome Run(const PreviewCommand& command);

}  // namespace fontbake::tool
