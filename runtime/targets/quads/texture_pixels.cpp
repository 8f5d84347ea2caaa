#include <cstring>

#include <fontbake/distance_field.hpp>
#include <fontbake/layers.hpp>
#include <fontbake/quads.hpp>

namespace fontbake {
namespace {

bool HasInkBeside(const Page& page, Rect rect) {
  const Rect ink = InkBounds(page, Intersect({rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2}, page.bounds()));
  return !(Intersect(ink, rect) == ink);
}

// A filter mixes in the colours of transparent texels. They are mostly black, which would be a dark fringe.
void SpreadColors(const Font& font, std::size_t page, Image& texture) {
  const Page& image = font.pages()[page];
  BleedColors(image, image.bounds(), texture, {}, 0);
  // Where inks touch, the texels inside a rectangle must have that ink's colours and not its neighbour's.
  for (const Glyph& glyph : font.glyphs()) {
    for (const Ink* ink : {&glyph.fill, &glyph.outline, &glyph.hollow}) {
      if (ink->page != page || ink->rect.empty() || !HasInkBeside(image, ink->rect)) continue;
      BleedColors(image, ink->rect, texture, {ink->rect.x, ink->rect.y}, 0);
    }
  }
}

void PutMedianInAlpha(Image& texture) {
  std::uint8_t* const end = texture.pixels.data() + texture.pixels.size();
  for (std::uint8_t* texel = texture.pixels.data(); texel != end; texel += 4) {
    // With whole texels in and out, the loop becomes vector code.
    std::uint32_t bits = 0;
    std::memcpy(&bits, texel, sizeof bits);
    const auto channel = [bits](int i) { return static_cast<std::uint8_t>(bits >> 8 * i); };
    const std::uint8_t channels[] = {channel(0), channel(1), channel(2)};
    bits = (bits & 0xFFFFFF) | std::uint32_t{DistanceOf(channels, PageKind::Msdf)} << 24;
    std::memcpy(texel, &bits, sizeof bits);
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
