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
  std::optional<std::string> text;  // Without this or `text_file`, it draws a specimen.
  std::string text_file;
  std::optional<int> wrap;
  bool one_pass = false;
  double zoom = 1;
  ColorScheme colors;
  Permission permission;
};

// What the command draws by default, as a file whose name ends in .preview.png. A `sample` that is not empty takes the
// place of the usual lines.
PlannedFile PlanSpecimen(const Font& font, std::string_view sample, const std::string& path, Report& report);

Outcome Run(const PreviewCommand& command);

}  // namespace fontbake::tool
