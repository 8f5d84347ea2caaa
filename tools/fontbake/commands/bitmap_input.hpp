// `convert`, `preview` and `inspect` all take a bitmap font or a drawn sheet.
#pragma once

#include <string>

#include "base/failure.hpp"
#include "sources/sheet/sheet.hpp"

namespace fontbake::tool {

struct BitmapInput {
  std::string path;
  SheetOptions sheet;  // `sheet.load` also applies to a font that is not a sheet.

  bool has_options() const;
};

// Reads the input as a drawn sheet if the options describe one. For a bare image or a source font, the error says what
// to give instead.
Font LoadBitmapFont(const BitmapInput& input, Report& report);

// Returns whether text with this character looks wrong in a font that lacks it.
bool NeedsGlyph(char32_t code_point);

}  // namespace fontbake::tool
