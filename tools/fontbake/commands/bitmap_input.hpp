// The bitmap font or drawn sheet that `convert`, `preview` and `inspect` take.
#pragma once

#include <string>

#include "base/failure.hpp"
#include "sources/sheet/sheet.hpp"

namespace fontbake::tool {

struct BitmapInput {
  std::string path;
  SheetOptions sheet;  // Its `load` is for any bitmap font.

  bool has_options() const;
};

// A drawn sheet if the options describe one. Errors say what to give for an image or a source font.
Font LoadBitmapFont(const BitmapInput& input, Report& report);

// Whether text with this character looks wrong in a font that lacks it.
bool NeedsGlyph(char32_t code_point);

}  // namespace fontbake::tool
