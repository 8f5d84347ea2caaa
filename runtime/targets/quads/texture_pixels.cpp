#include <fontbake/distance_field.hpp>
#include <fontbake/layers.hpp>
#include <fontbake/quads.hpp>

namespace fontbake {
namespace {

// A filter mixes in the colours of transparent texels. They are mostly black, which would be a dark fringe.
void SpreadColors(const Font& font, std::size_t page, Image& texture) {
  // Where inks touch, the texels inside a rectangle must have that ink's colours, so they come last.
  for (const int margin : {1, 0}) {
    for (const Glyph& glyph : font.glyphs()) {
      for (const Ink* ink : {&glyph.fill, &glyph.outline, &glyph.hollow}) {
        if (ink->page != page || ink->rect.empty()) continue;
        BleedColors(font.pages()[page], ink->rect, texture, {ink->rect.x, ink->rect.y}, margin);
      }
    }
  }
}

void PutMedianInAlpha(Image& texture) {
  std::uint8_t* const end = texture.pixels.data() + texture.pixels.size();
  for (std::uint8_t* texel = texture.pixels.data(); texel != end; texel += 4) {
    const std::uint8_t copy[] = {texel[0], texel[1], texel[2]};  // From values, the median takes no branches.
    texel[3] = DistanceOf(copy, PageKind::Msdf);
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
