#include <fontbake/distance_field.hpp>

#include <algorithm>

namespace fontbake {

Result<Font> ResolveDistanceField(const Font& font) {
  const int range = font.info().distance_range;
  if (range == 0) return font;
  FontParts parts = font.parts();
  parts.info.distance_range = 0;
  // The edge is at 127.5. A pixel is covered by a half, plus its centre's distance inside that.
  for (Image& page : parts.pages) {
    const auto step = static_cast<std::size_t>(page.bytes_per_pixel());
    for (std::size_t alpha = step - 1; alpha < page.pixels.size(); alpha += step) {
      page.pixels[alpha] =
          static_cast<std::uint8_t>(std::clamp((256 + (2 * page.pixels[alpha] - 255) * range) / 2, 0, 255));
    }
  }
  return Font::Make(std::move(parts));
}

}  // namespace fontbake
