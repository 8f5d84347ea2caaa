#include <cmath>
#include <map>

#include <fontbake/limits.hpp>

#include "load.hpp"

namespace fontbake::c {
namespace {

// A value that is out of range stays out of range in these conversions, so that Font::Make refuses it.

Length ToLength(float pixels) {
  if (!(std::fabs(pixels) < 2 * kMaxMetric)) return 2 * kMaxMetric;
  return Length::From64ths(static_cast<std::int32_t>(pixels * 64 + (pixels < 0 ? -0.5F : 0.5F)));
}

Ink ToInk(const FontbakeInk& ink) {
  const auto page = static_cast<std::uint16_t>(IsUpTo(ink.page, UINT16_MAX) ? ink.page : UINT16_MAX);
  return {ToRect(ink.rect), {ink.offset.x, ink.offset.y}, page, static_cast<InkKind>(ink.kind)};
}

Page ToPage(const FontbakePage& page) {
  const auto kind = static_cast<PageKind>(page.kind);
  Image image{page.width, page.height, PixelKindOf(kind), {}};
  if (page.pixels != nullptr && IsUpTo(page.width, kMaxImageSide) && IsUpTo(page.height, kMaxImageSide))
    image.pixels.assign(page.pixels, page.pixels + image.pitch() * page.height);
  return {std::move(image), kind};
}

Result<Font> MakeFromParts(const FontbakeFontParts& given) {
  if (!IsArray(given.pages, given.page_count) || !IsArray(given.glyphs, given.glyph_count) ||
      !IsArray(given.kerning, given.kerning_count))
    return NullArgument("an array of the font's parts");
  FontParts parts;
  parts.line_height = given.line_height;
  parts.baseline = given.baseline;
  parts.info.distance_range = given.distance_range;
  for (std::size_t i = 0; i < given.page_count; ++i) {
    if (!IsUpTo(given.pages[i].kind, FONTBAKE_PAGE_MTSDF)) return MakeError("page %zu has an unknown kind", i);
    parts.pages.push_back(ToPage(given.pages[i]));
  }
  std::map<std::uint32_t, GlyphId> ids;
  for (std::size_t i = 0; i < given.glyph_count; ++i) {
    const FontbakeGlyph& glyph = given.glyphs[i];
    if (!IsUpTo(glyph.fill.kind, FONTBAKE_INK_COLORED) || !IsUpTo(glyph.outline.kind, FONTBAKE_INK_COLORED))
      return MakeError("glyph number %zu has an unknown kind of ink", i);
    const Glyph converted{ToLength(glyph.advance), ToInk(glyph.fill), ToInk(glyph.outline)};
    if (!converted.outline.rect.empty()) parts.info.outline_kind = OutlineKind::Plain;
    ids[glyph.code_point] = parts.Add(glyph.code_point, converted);
  }
  for (std::size_t i = 0; i < given.kerning_count; ++i) {
    const auto left = ids.find(given.kerning[i].left), right = ids.find(given.kerning[i].right);
    if (left != ids.end() && right != ids.end())
      parts.kerning.push_back({left->second, right->second, ToLength(given.kerning[i].amount)});
  }
  return Font::Make(std::move(parts));
}

}  // namespace
}  // namespace fontbake::c

FontbakeFont* fontbake_make_font(const FontbakeFontParts* parts, FontbakeError* error) {
  namespace c = fontbake::c;
  return c::ToHandle(parts != nullptr ? c::MakeFromParts(*parts) : c::NullArgument("the struct of parts"), error);
}
