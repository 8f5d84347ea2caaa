#include "arrange/glyph_set.hpp"

#include <algorithm>
#include <cmath>

namespace fontbake::tool {

Length ToLength(double pixels, bool keeps_fraction) {
  pixels = std::clamp(pixels, -1e6, 1e6);  // This is far past every limit, but sums cannot overflow.
  return keeps_fraction ? Length::From64ths(static_cast<std::int32_t>(std::lround(64 * pixels)))
                        : Length(static_cast<int>(std::lround(pixels)));
}

void LooseGlyph::Move(Point by) {
  for (GlyphLayer* layer : {&fill, &under}) {
    if (!layer->rect().empty()) layer->offset = {layer->offset.x + by.x, layer->offset.y + by.y};
  }
}

void GlyphSet::Add(char32_t code_point, LooseGlyph glyph) {
  characters.insert(std::ranges::lower_bound(characters, code_point, {}, &Character::code_point),
                    {code_point, static_cast<GlyphId>(glyphs.size())});
  glyphs.push_back(std::move(glyph));
}

const LooseGlyph* GlyphSet::Find(char32_t code_point) const {
  const auto found = std::ranges::lower_bound(characters, code_point, {}, &Character::code_point);
  return found != characters.end() && found->code_point == code_point ? &glyphs[found->glyph] : nullptr;
}

std::vector<char32_t> GlyphSet::CharactersWhose(const std::function<bool(const LooseGlyph&)>& test) const {
  std::vector<char32_t> found;
  for (const auto& [code_point, id] : characters) {
    if (test(glyphs[id])) found.push_back(code_point);
  }
  return found;
}

std::vector<char32_t> GlyphSet::RemoveCharacters(const std::function<bool(char32_t)>& unwanted) {
  std::vector<char32_t> removed;
  std::vector<bool> goes(glyphs.size());
  for (const auto& [code_point, id] : characters) {
    if (!unwanted(code_point)) continue;
    removed.push_back(code_point);
    goes[id] = true;
  }
  std::erase_if(characters, [&](const Character& character) { return unwanted(character.code_point); });
  RemoveGlyphs(std::move(goes));
  return removed;
}

void GlyphSet::RemoveGlyphs(std::vector<bool> goes) {
  std::vector<GlyphId*> needed{&fallback};
  for (Character& character : characters) needed.push_back(&character.glyph);
  for (ShapingTables& tables : shaping) {
    for (GlyphId& id : tables.glyphs) needed.push_back(&id);
  }
  std::erase_if(needed, [](const GlyphId* id) { return *id == kNoGlyph; });
  for (const GlyphId* id : needed) goes[*id] = false;

  std::vector<GlyphId> new_ids(glyphs.size(), kNoGlyph);
  std::vector<LooseGlyph> kept;
  for (GlyphId id = 0; id < glyphs.size(); ++id) {
    if (goes[id]) continue;
    new_ids[id] = static_cast<GlyphId>(kept.size());
    kept.push_back(std::move(glyphs[id]));
  }
  glyphs = std::move(kept);
  std::erase_if(kerning, [&](const KerningPair& pair) { return goes[pair.left] || goes[pair.right]; });
  for (KerningPair& pair : kerning) pair = {new_ids[pair.left], new_ids[pair.right], pair.amount};
  for (GlyphId* id : needed) *id = new_ids[*id];
}

GlyphSet Unpack(const Font& font) {
  GlyphSet set{font.info(),       font.line_height(), font.baseline(),      {},
               font.characters(), font.kerning(),     font.parts().fallback};
  set.shaping = font.parts().shaping;
  set.shaped_characters = font.parts().shaped_characters;
  for (const Page& page : font.pages()) {
    if (IsField(page.holds)) set.field = page.holds;
  }
  const auto loosen = [&font](const Ink& ink) {
    GlyphLayer layer = CopyLayer(font, ink);
    if (!ink.rect.empty()) layer.offset.y -= font.baseline();
    return layer;
  };
  set.glyphs.reserve(font.glyphs().size());
  for (const Glyph& glyph : font.glyphs()) {
    set.glyphs.push_back({glyph.advance, loosen(glyph.fill), loosen(glyph.outline)});
    if (glyph.fill.rect.empty()) continue;
    if (const PageKind kind = font.pages()[glyph.fill.page].holds; IsField(kind)) set.glyphs.back().field = kind;
  }
  return set;
}

void FlattenLayers(LooseGlyph& glyph, OutlineKind kind) {
  glyph.fill = Flatten(std::move(glyph.fill), glyph.under, kind);
  glyph.under = {};
}

Ink WholeInk(const Font& font, const Glyph& glyph) {
  const Ink &fill = glyph.fill, &under = glyph.outline;
  if (font.info().outline_kind != OutlineKind::Baked || under.rect.empty()) return fill;
  const Point origin{under.rect.x - under.offset.x, under.rect.y - under.offset.y};
  const bool packed_apart = !(origin == Point{fill.rect.x - fill.offset.x, fill.rect.y - fill.offset.y});
  if (packed_apart && !fill.rect.empty()) return fill;
  const Rect rect = Union(under.rect, fill.rect);
  return {rect, {rect.x - origin.x, rect.y - origin.y}, fill.page, under.kind};
}

}  // namespace fontbake::tool
