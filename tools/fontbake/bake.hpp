// From a source font to a Font, in memory.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <fontbake/font.hpp>

#include "atlas/grid.hpp"
#include "base/failure.hpp"
#include "source/raster_options.hpp"

namespace fontbake::tool {

struct BakeOptions {
  std::string font;  // The source's path.
  std::optional<int> size;
  std::vector<std::string> chars;  // Each --chars as typed; none means the code page's characters.
  bool fixed = false;
  RasterOptions raster;
  GridOptions grid;
};

// The report gets the face, the size, the glyphs that limit it, and the characters that the font lacks.
Font BakeGrid(const BakeOptions& options, Report& report);

}  // namespace fontbake::tool
