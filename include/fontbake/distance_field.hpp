// These functions help with distance-field fonts. QuadTarget draws such a font with a shader. Every other target needs
// ResolveDistanceField first.
#pragma once

#include <algorithm>

#include <fontbake/font.hpp>

namespace fontbake {

// Returns the distance that one pixel of a field holds. The glyph's edge is at 127.5.
constexpr std::uint8_t DistanceOf(const std::uint8_t* pixel, PageKind field) {
  if (field == PageKind::Sdf) return pixel[0];
  return std::clamp(pixel[2], std::min(pixel[0], pixel[1]), std::max(pixel[0], pixel[1]));
}

// Returns the largest Style::outline_width for a font with this FontInfo::distance_range. A field stores distances up
// to half its range, and a smooth edge needs one pixel of that.
constexpr float WidestOutline(int distance_range) { return static_cast<float>(std::max(distance_range - 2, 0)) / 2; }

// Converts a distance field to an ordinary anti-aliased font, at its baked size. Any other font is returned unchanged.
Result<Font> ResolveDistanceField(const Font& font);

}  // namespace fontbake
