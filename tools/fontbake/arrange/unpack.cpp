#include "arrange/unpack.hpp"

#include <fontbake/save.hpp>

namespace fontbake::tool {

GlyphSet Unpack(const Font& font, Layers layers) {
  GlyphSet set{font.info(), font.line_height(), font.baseline(), {}};
  const bool whole = layers == Layers::Both || font.info().outline_kind == OutlineKind::Baked;
  if (layers != Layers::Both) {
    set.info.outline_kind = OutlineKind::NoOutline;
    set.info.outline = 0;
  }
  set.glyphs.reserve(font.glyphs().size());
  std::vector<Character> characters = font.characters();
  if (font.parts().fallback != kNoGlyph) characters.push_back({kFallbackCodePoint, font.parts().fallback});
  std::vector<char32_t> code_points(font.glyphs().size());
  for (const auto& [code_point, id] : characters) code_points[id] = code_point;
  for (const auto& [left, right, amount] : font.kerning())
    set.kerning.push_back({code_points[left], code_points[right], amount.pixels()});
  for (const auto& [code_point, id] : characters) {
    Glyph glyph = font.glyphs()[id];
    if (!whole) glyph.outline = {};
    GlyphImage flat = Flatten(font, glyph);
    const Point offset = flat.image.pixels.empty() ? Point{} : Point{flat.offset.x, flat.offset.y - font.baseline()};
    set.glyphs.push_back({code_point, glyph.advance.pixels(), {std::move(flat.image), offset}});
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
