#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "commands/bitmap_input.hpp"
#include "commands/outcome.hpp"
#include "files/ownership.hpp"
#include "preview/canvas.hpp"

namespace fontbake::tool {

inline constexpr std::string_view kPreviewEnding = ".preview.png";

struct PreviewCommand {
  BitmapInput input;
  std::string output;               // The default is NAME.preview.png in the current folder.
  std::optional<std::string> text;  // Without this or `text_file`, the command draws a specimen.
  std::string text_file;
  bool escapes = false;
  std::optional<int> wrap, margin;
  bool one_pass = false;
  double zoom = 1;
  ColorScheme colors;
  Permission permission;
};

// Plans the default preview of the font in `outcome`. `path` must end in .preview.png. A `sample` that is not empty
// takes the place of the usual lines. Warnings go to the outcome's report.
PlannedFile PlanSpecimen(Outcome& outcome, std::string_view sample, const std::string& path);

Outcome Run(const PreviewCommand& command);

}  // namespace fontbake::tool
