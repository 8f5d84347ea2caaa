// Distance-field fonts on targets that draw pixels. QuadTarget takes them as they are, for a shader.
#pragma once

#include <algorithm>

#include <fontbake/font.hpp>

namespace fontbake {

// The distance that one pixel of a field holds. The glyph's edge is at 127.5.
constexpr std::uint8_t DistanceOf(const std::uint8_t* pixel, PageKind field) {
  if (field == PageKind::Sdf) return pixel[0];
  return std::clamp(pixel[2], std::min(pixel[0], pixel[1]), std::max(pixel[0], pixel[1]));
}

// The largest Style::outline_width for a field with this FontInfo::distance_range. A field knows distances up to half
// its range, and an edge needs a pixel of them to be smooth.
constexpr float WidestOutline(int distance_range) { return static_cast<float>(std::max(distance_range - 2, 0)) / 2; }

// The font as smooth coverage at its own size. One that is no distance field comes back as it is.
Result<Font> ResolveDistanceField(const Font& font);

}  // namespace fontbake
