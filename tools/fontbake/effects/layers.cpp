#include "effects/layers.hpp"

#include <algorithm>

#include "arrange/colors.hpp"

namespace fontbake::tool {

Image MergeAsCoverage(Image ink, const Image& body, std::span<const Layer> under) {
  for (std::size_t i = 0; i < ink.pixels.size(); ++i) {
    auto clear = static_cast<std::uint8_t>(255 - body.pixels[i]);
    for (const Layer& layer : under) {
      const std::uint8_t added = Multiply(clear, Multiply(layer.coverage.pixels[i], layer.color.a));
      ink.pixels[i] += added;
      clear -= added;
    }
  }
  return ink;
}

Image MergeAsPlain(const Image& fill, const Image& body) {
  Image merged = Image::Blank(fill.width, fill.height, PixelKind::Rgba);
  for (std::size_t i = 0; i < fill.pixels.size(); ++i) {
    std::fill_n(&merged.pixels[4 * i], 3, fill.pixels[i]);
    merged.pixels[4 * i + 3] = body.pixels[i];
  }
  return merged;
}

Image MergeAsBaked(Image fill, std::span<const Layer> under) {
  std::uint8_t* pixel = fill.pixels.data();
  for (std::size_t i = 0, count = fill.pixels.size() / 4; i < count; ++i, pixel += 4) {
    const unsigned own = pixel[3];
    if (own == 255) continue;
    // Colours are averaged by what each layer adds, so that a faint edge has its layer's colour and not a darker one.
    unsigned alpha = own, red = pixel[0] * own, green = pixel[1] * own, blue = pixel[2] * own;
    for (const Layer& layer : under) {
      const std::uint8_t coverage = layer.coverage.pixels[i];
      if (coverage == 0) continue;
      const unsigned added = DivideBy255((255 - alpha) * Multiply(coverage, layer.color.a));
      red += layer.color.r * added;
      green += layer.color.g * added;
      blue += layer.color.b * added;
      alpha += added;
    }
    if (alpha == own) continue;
    pixel[0] = static_cast<std::uint8_t>((red + alpha / 2) / alpha);
    pixel[1] = static_cast<std::uint8_t>((green + alpha / 2) / alpha);
    pixel[2] = static_cast<std::uint8_t>((blue + alpha / 2) / alpha);
    pixel[3] = static_cast<std::uint8_t>(std::min(alpha, own > 0 ? 255U : 254U));
  }
  return fill;
}

void KeepLayersUntinted(Image& baked) {
  for (const bool opaque : {true, false}) {
    std::uint8_t* grey = nullptr;
    for (std::size_t i = 0; i < baked.pixels.size(); i += 4) {
      std::uint8_t* pixel = &baked.pixels[i];
      if (pixel[3] == 0 || (pixel[3] == 255) != opaque) continue;
      grey = IsGrey({pixel[0], pixel[1], pixel[2]}) ? pixel : nullptr;
      if (grey == nullptr) break;
    }
    if (grey != nullptr) grey[2] ^= 1;
  }
}

}  // namespace fontbake::tool
