#include <fontbake/distance_field.hpp>

#include <algorithm>

namespace fontbake {

Result<Font> ResolveDistanceField(const Font& font) {
  const int range = font.info().distance_range;
  if (range == 0) return font;
  FontParts parts = font.parts();
  parts.info.distance_range = 0;
  // The edge is at 127.5. A pixel's coverage is one half, plus how far its centre is inside the edge.
  for (Page& page : parts.pages) {
    if (!IsField(page.holds)) continue;
    Image coverage = Image::Blank(page.width, page.height);
    for (std::size_t i = 0; i < coverage.pixels.size(); ++i) {
      const int value = DistanceOf(page.pixels.data() + i * page.bytes_per_pixel(), page.holds);
      coverage.pixels[i] = static_cast<std::uint8_t>(std::clamp((256 + (2 * value - 255) * range) / 2, 0, 255));
    }
    page = std::move(coverage);
  }
  return Font::Make(std::move(parts));
}

}  // namespace fontbake
