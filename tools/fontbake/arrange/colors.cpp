#include "arrange/colors.hpp"

#include <cmath>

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

}  // namespace fontbake::tool
