#include "preview/one_pass.hpp"

#include <map>

#include <fontbake/layers.hpp>

#include "base/failure.hpp"

namespace fontbake::tool {

Font WithWholeGlyphs(const Font& font) {
  FontParts parts = font.parts();
  // Each image takes the place of the page of outlines that has the key as its index.
  std::map<std::uint16_t, Image> merged;
  for (Glyph& glyph : parts.glyphs) {
    if (const Ink under = glyph.outline; !under.rect.empty()) {
      const Page& layer = font.pages()[under.page];
      Image& page = merged[under.page];
      if (page.pixels.empty()) page = Image::Blank(layer.width, layer.height, PixelKind::Rgba);
      const GlyphImage whole = Flatten(font, glyph);
      const Point at{under.rect.x + whole.offset.x - under.offset.x, under.rect.y + whole.offset.y - under.offset.y};
      CopyPixels(whole.image, whole.image.bounds(), page, at);
      glyph = {glyph.advance, {{at.x, at.y, whole.image.width, whole.image.height}, whole.offset, under.page}, {}};
    }
    if (glyph.fill.kind == InkKind::Colored) glyph.fill.kind = InkKind::Grey;
  }
  for (auto& [index, page] : merged) parts.pages[index] = Page(std::move(page));
  parts.info.outline_kind = OutlineKind::NoOutline;
  return ValueOrThrow(Font::Make(std::move(parts)));
}

}  // namespace fontbake::tool
