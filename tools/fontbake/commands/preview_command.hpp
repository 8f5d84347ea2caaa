// fontbake preview
#pragma once

#include <optional>
#include <string>

#include "commands/bitmap_input.hpp"
#include "commands/outcome.hpp"
#include "files/ownership.hpp"
#include "preview/canvas.hpp"

namespace fontbake::tool {

struct PreviewCommand {
  BitmapInput input;
  std::string output;               // If empty, NAME.preview.png in the current folder.
  std::optional<std::string> text;  // If not given, a specimen.
  double zoom = 1;
  ColorScheme colors;
  Permission permission;
};

// What the command draws by default, as a file whose name ends in .preview.png.
PlannedFile PlanSpecimen(const Font& font, const std::string& path);

Outcome Run(const PreviewCommand& command);

}  // namespace fontbake::tool
