// A file's distances may be inverted, shifted or scaled, and must then be redrawn as a Font needs them.
#pragma once

#include <fontbake/font.hpp>

namespace fontbake::fnt {

// Redraws each page. `value(id, old page, place, channel)` gives each distance of each glyph. The pixels between glyphs
// become 0, which means far outside.
template <class Value>
void RedrawField(FontParts& parts, Value value) {
  std::vector<Image> images;
  for (const Page& page : parts.pages) {
    Image& image = images.emplace_back(Image::Blank(page.width, page.height, page.kind));
    for (std::size_t i = 3; page.holds == PageKind::Msdf && i < image.pixels.size(); i += 4) image.pixels[i] = 255;
  }
  for (GlyphId id = 0; id < parts.glyphs.size(); ++id) {
    const Ink& ink = parts.glyphs[id].fill;
    if (ink.rect.empty()) continue;
    const Page& page = parts.pages[ink.page];
    const int channels = page.holds == PageKind::Msdf ? 3 : page.bytes_per_pixel();
    for (int y = ink.rect.y; y < ink.rect.bottom(); ++y) {
      for (int x = ink.rect.x; x < ink.rect.right(); ++x) {
        for (int channel = 0; channel < channels; ++channel)
          images[ink.page].at(x, y)[channel] = static_cast<std::uint8_t>(value(id, page, Point{x, y}, channel));
      }
    }
  }
  for (std::size_t i = 0; i < images.size(); ++i) parts.pages[i] = Page(std::move(images[i]), parts.pages[i].holds);
}

}  // namespace fontbake::fnt
