// Which face of a font file to rasterize, and how.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace fontbake::tool {

enum class Hinting : std::uint8_t { None, Light, Full, Auto };

struct RasterOptions {
  std::string face;                // An index or a name; empty for the first.
  std::optional<Hinting> hinting;  // Light if not given.
  bool smoothing = true;
  bool strikes = false;
};

}  // namespace fontbake::tool
