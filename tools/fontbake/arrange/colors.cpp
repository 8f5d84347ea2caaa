#include "arrange/colors.hpp"

#include <cmath>
#include <cstring>

#include <fontbake/font.hpp>

namespace fontbake::tool {

double ColorDistance(Color a, Color b) {
  const int red = a.r - b.r, green = a.g - b.g, blue = a.b - b.b;
  return std::sqrt(red * red + green * green + blue * blue);
}

Image AlphaOf(const Image& image) {
  Image coverage = Image::Blank(image.width, image.height);
  CopyPixels(image, image.bounds(), coverage, {});
  return coverage;
}

bool HasOwnColors(const Image& image) { return KindOfInk(image, image.bounds()) == InkKind::Colored; }

void BleedColors(const Image& image, Image& page, Point at) {
  const Rect area = Intersect({at.x - 1, at.y - 1, image.width + 2, image.height + 2}, page.bounds());
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (page.alpha(x, y) != 0) continue;
      const Rect around = Intersect({x - at.x - 1, y - at.y - 1, 3, 3}, image.bounds());
      const std::uint8_t* densest = nullptr;
      for (int v = around.y; v < around.bottom(); ++v) {
        for (int u = around.x; u < around.right(); ++u) {
          if (image.alpha(u, v) > (densest != nullptr ? densest[3] : 0)) densest = image.at(u, v);
        }
      }
      if (densest != nullptr) std::memcpy(page.at(x, y), densest, 3);
    }
  }
}

}  // namespace fontbake::tool
