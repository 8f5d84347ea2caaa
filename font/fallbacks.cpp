#include <algorithm>

#include <fontbake/font.hpp>

namespace fontbake {
namespace {

Result<Font> WithFallback(const Font& font, const Font& fallback) {
  // A target that can draw a field can also draw plain pages, but not the reverse. A font has only one range.
  if (const int range = fallback.info().distance_range; range != 0 && range != font.info().distance_range) {
    return MakeError(
        "a fallback that is a distance field needs a font with the same distance range; the font's is %d and the "
        "fallback's %d",
        font.info().distance_range, range);
  }
  if (font.has_outline() && fallback.has_outline() && font.info().outline_kind != fallback.info().outline_kind) {
    return MakeError("a font and its fallback must both have outlines with baked colours, or both plain outlines");
  }
  FontParts parts = font.parts();
  parts.info.grid.reset();
  if (!font.has_outline()) parts.info.outline_kind = fallback.info().outline_kind;
  parts.info.outline = std::max(parts.info.outline, fallback.info().outline);

  const auto first_glyph = static_cast<GlyphId>(parts.glyphs.size());
  for (Glyph glyph : fallback.glyphs()) {
    for (Ink* ink : {&glyph.fill, &glyph.outline, &glyph.hollow}) {
      ink->page += static_cast<std::uint16_t>(font.pages().size());
      ink->offset.y += font.baseline() - fallback.baseline();
    }
    parts.glyphs.push_back(glyph);
  }
  parts.pages.insert(parts.pages.end(), fallback.pages().begin(), fallback.pages().end());
  for (const auto& [code_point, glyph] : fallback.characters()) {
    if (font.Find(code_point) == nullptr) parts.characters.push_back({code_point, first_glyph + glyph});
  }
  for (const auto& [left, right, amount] : fallback.kerning()) {
    parts.kerning.push_back({first_glyph + left, first_glyph + right, amount});
  }

  for (ShapingTables tables : fallback.parts().shaping) {
    for (GlyphId& glyph : tables.glyphs) glyph += glyph != kNoGlyph ? first_glyph : 0;
    parts.shaping.push_back(std::move(tables));
  }
  for (const char32_t code_point : fallback.parts().shaped_characters) {
    if (font.Find(code_point) == nullptr) parts.shaped_characters.push_back(code_point);
  }
  std::sort(parts.shaped_characters.begin(), parts.shaped_characters.end());
  return Font::Make(std::move(parts), InkRects::Keep);
}

}  // namespace

Result<Font> WithFallbacks(const Font& font, const std::vector<Font>& fallbacks) {
  Result<Font> joined = font;
  for (auto next = fallbacks.begin(); joined && next != fallbacks.end(); ++next) joined = WithFallback(*joined, *next);
  return joined;
}

}  // namespace fontbake
