#include <fontbake/markup.hpp>

#include "box.hpp"
#include "load.hpp"

using namespace fontbake;

struct FontbakeMarkup {
  ColoredText parsed;
};

namespace fontbake::c {
namespace {

const Font* FontOrNull(const FontbakeFont* font) { return font != nullptr ? &font->font : nullptr; }

Result<ColoredText> ParseWithFonts(const char* string, std::size_t length, const FontbakeMarkupFonts& given) {
  if (!IsArray(string, length)) return NullArgument("the string");
  if (!IsArray(given.named, given.named_count)) return NullArgument("the array of named fonts");
  MarkupFonts fonts{FontOrNull(given.bold), FontOrNull(given.italic), FontOrNull(given.bold_italic)};
  for (std::size_t i = 0; i < given.named_count; ++i) {
    if (given.named[i].name == nullptr) return NullArgument("a font's name");
    fonts.named.push_back({given.named[i].name, FontOrNull(given.named[i].font)});
  }
  return ParseMarkup(ToString(string, length), fonts);
}

}  // namespace
}  // namespace fontbake::c

FontbakeMarkup* fontbake_parse_markup(const char* string, size_t length, const FontbakeMarkupFonts* fonts,
                                      FontbakeError* error) {
  Result<ColoredText> parsed = c::ParseWithFonts(string, length, fonts != nullptr ? *fonts : FontbakeMarkupFonts{});
  c::CopyMessage(parsed.error(), error);
  return parsed ? new FontbakeMarkup{*std::move(parsed)} : nullptr;
}

void fontbake_free_markup(FontbakeMarkup* markup) { delete markup; }

const char* fontbake_markup_string(const FontbakeMarkup* markup) {
  return markup != nullptr ? markup->parsed.text.c_str() : nullptr;
}

size_t fontbake_markup_length(const FontbakeMarkup* markup) {
  return markup != nullptr ? markup->parsed.text.size() : 0;
}

void fontbake_use_markup(FontbakeBox* box, const FontbakeMarkup* markup) {
  if (box == nullptr) return;
  const BoxOptions options = markup != nullptr ? markup->parsed.Options() : BoxOptions{};
  box->color_spans = reinterpret_cast<const FontbakeColorSpan*>(options.spans);
  box->color_span_count = options.span_count;
  box->font_spans = reinterpret_cast<const FontbakeFontSpan*>(options.font_spans);
  box->font_span_count = options.font_span_count;
}

size_t fontbake_escape_markup(const char* string, size_t length, char* escaped, size_t capacity) {
  const std::string whole = string != nullptr ? EscapeMarkup(c::ToString(string, length)) : "";
  // A text that does not fit is left out whole, because a cut between the two brackets of "[[" would begin a tag.
  if (escaped != nullptr && capacity > 0) escaped[whole.copy(escaped, whole.size() < capacity ? whole.size() : 0)] = 0;
  return whole.size() + 1;
}
