#include <algorithm>

#include <fontbake/quads.hpp>

namespace fontbake {
namespace {

Rect Grown(Rect rect) { return {rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2}; }

// Gives each transparent texel of `area` the mean colour of the ink's texels that touch it.
void SpreadColors(const Page& page, Rect ink, Rect area, Image& texture) {
  area = Intersect(area, page.bounds());
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (page.alpha(x, y) != 0) continue;
      const Rect touching = Intersect(Grown({x, y, 1, 1}), ink);
      int sums[3] = {}, weight = 0;
      for (int row = touching.y; row < touching.bottom(); ++row) {
        for (int column = touching.x; column < touching.right(); ++column) {
          const std::uint8_t* const texel = page.at(column, row);
          for (int channel = 0; channel < 3; ++channel) sums[channel] += texel[channel] * texel[3];
          weight += texel[3];
        }
      }
      if (weight == 0) continue;
      for (int channel = 0; channel < 3; ++channel) {
        texture.at(x, y)[channel] = static_cast<std::uint8_t>(sums[channel] / weight);
      }
    }
  }
}

// A filter mixes in the colours of transparent texels. They are mostly black, which would be a dark fringe.
void SpreadColors(const Font& font, std::size_t page, Image& texture) {
  // Where inks touch, the texels inside a rectangle must have that ink's colours, so they come last.
  for (const bool is_inside : {false, true}) {
    for (const Glyph& glyph : font.glyphs()) {
      for (const Ink* ink : {&glyph.fill, &glyph.outline, &glyph.hollow}) {
        if (ink->page != page || ink->rect.empty()) continue;
        SpreadColors(font.pages()[page], ink->rect, is_inside ? ink->rect : Grown(ink->rect), texture);
      }
    }
  }
}

void PutMedianInAlpha(Image& texture) {
  for (std::size_t at = 0; at < texture.pixels.size(); at += 4) {
    std::uint8_t* const texel = &texture.pixels[at];
    texel[3] = std::clamp(texel[2], std::min(texel[0], texel[1]), std::max(texel[0], texel[1]));
  }
}

}  // namespace

Image TexturePixels(const Font& font, std::size_t page) {
  if (page >= font.pages().size()) return {};
  const Page& image = font.pages()[page];
  Image texture = Image::Blank(image.width, image.height, PixelKind::Rgba);
  CopyPixels(image, image.bounds(), texture, {});
  if (image.holds == PageKind::Rgba) SpreadColors(font, page, texture);
  if (image.holds == PageKind::Msdf) PutMedianInAlpha(texture);
  return texture;
}

}  // namespace fontbake
