#include "atlas/unpack.hpp"

#include <fontbake/save.hpp>

namespace fontbake::tool {

GlyphSet Unpack(const Font& font, Layers layers) {
  GlyphSet set{font.info(), font.line_height(), font.baseline(), {}, font.kerning()};
  const bool whole = layers == Layers::Both || font.info().outline_kind == OutlineKind::Baked;
  if (layers != Layers::Both) {
    set.info.outline_kind = OutlineKind::NoOutline;
    set.info.outline = 0;
  }
  set.glyphs.reserve(font.glyphs().size());
  for (Glyph glyph : font.glyphs()) {
    if (!whole) glyph.outline = {};
    FlatGlyph flat = Flatten(font, glyph);
    const Point offset = flat.image.pixels.empty() ? Point{} : Point{flat.offset.x, flat.offset.y - font.baseline()};
    set.glyphs.push_back({glyph.code_point, glyph.advance, {std::move(flat.image), offset}});
  }
  return set;
}

Ink WholeInk(const Font& font, const Glyph& glyph) {
  if (font.info().outline_kind != OutlineKind::Baked || glyph.outline.rect.empty()) return glyph.fill;
  Ink ink = glyph.outline;
  ink.page = glyph.fill.page;
  ink.rect = Union(ink.rect, glyph.fill.rect);
  ink.offset = {ink.offset.x + ink.rect.x - glyph.outline.rect.x, ink.offset.y + ink.rect.y - glyph.outline.rect.y};
  return ink;
}

}  // namespace fontbake::tool
