#include "handles.hpp"

using namespace fontbake;

namespace {

static_assert(FONTBAKE_PAGE_MTSDF == static_cast<int>(PageKind::Mtsdf));
static_assert(FONTBAKE_INK_COLORED == static_cast<int>(InkKind::Colored));

float LengthForC(Length length) { return static_cast<float>(length.in_64ths()) / 64; }
FontbakeInk InkForC(const Ink& ink) {
  return {c::ToC(ink.rect), c::ToC(ink.offset), ink.page, static_cast<int>(ink.kind)};
}

}  // namespace

FontbakeFontInfo fontbake_font_info(const FontbakeFont* font) {
  if (font == nullptr) return {};
  const Font& it = font->font;
  const FontInfo& info = it.info();
  return {info.face.c_str(),
          info.code_page.name(),
          info.size,
          it.line_height(),
          it.baseline(),
          it.pitch(),
          info.bold,
          info.italic,
          it.has_outline(),
          info.distance_range,
          static_cast<int>(it.pages().size()),
          static_cast<int>(it.characters().size())};
}

FontbakePage fontbake_page(const FontbakeFont* font, int index) {
  if (font == nullptr || static_cast<std::size_t>(index) >= font->font.pages().size()) return {};
  const Page& page = font->font.pages()[index];
  return {page.width, page.height, static_cast<int>(page.holds), page.pixels.data()};
}

uint32_t fontbake_character(const FontbakeFont* font, int index) {
  if (font == nullptr || static_cast<std::size_t>(index) >= font->font.characters().size()) return 0;
  return font->font.characters()[index].code_point;
}

int fontbake_find_glyph(const FontbakeFont* font, uint32_t code_point, FontbakeGlyph* glyph) {
  if (glyph != nullptr) *glyph = {};
  if (font == nullptr) return 0;
  const Glyph* const found = font->font.Find(code_point);
  const Glyph& shown = found != nullptr ? *found : font->font.fallback();
  if (glyph != nullptr) *glyph = {code_point, LengthForC(shown.advance), InkForC(shown.fill), InkForC(shown.outline)};
  return found != nullptr;
}

float fontbake_kerning(const FontbakeFont* font, uint32_t left, uint32_t right) {
  return font != nullptr ? LengthForC(font->font.GlyphKerning(font->font.IdOf(left), font->font.IdOf(right))) : 0;
}
