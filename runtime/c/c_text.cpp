#include "../text/draw_call.hpp"
#include "handles.hpp"

using namespace fontbake;

FontbakeStatus c::RefuseToDraw(FontbakeText* text, FontbakeStatus status) {
  if (text == nullptr) return FONTBAKE_BAD_ARGUMENT;
  DrawCall call(text->text.target(), text->text.font(), text->text.style());
  call.Fail({static_cast<DrawError>(status)});
  return text->target.Report(call.Finish());
}

FontbakeText* fontbake_text(const FontbakeFont* font, FontbakeTarget* target) {
  return font != nullptr ? new FontbakeText(font->font, target) : nullptr;
}

void fontbake_free_text(FontbakeText* text) { delete text; }

FontbakeStyle fontbake_style(const FontbakeText* text) {
  if (text == nullptr) return {};
  const Style& style = text->text.style();
  return {c::ToC(style.color),
          c::ToC(style.outline_color),
          c::ToC(style.shadow_color),
          style.shadow_offset.x,
          style.shadow_offset.y,
          style.fixed_pitch,
          style.encoding == Encoding::FontCodePage,
          style.scale_x,
          style.scale_y,
          style.letter_spacing,
          style.line_spacing,
          style.tab_width};
}

void fontbake_set_style(FontbakeText* text, const FontbakeStyle* style) {
  if (text == nullptr || style == nullptr) return;
  Style& to = text->text.style();
  to.color = c::ToColor(style->color);
  to.outline_color = c::ToColor(style->outline_color);
  to.shadow_color = c::ToColor(style->shadow_color);
  to.shadow_offset = {style->shadow_x, style->shadow_y};
  to.fixed_pitch = style->fixed_pitch != 0;
  to.encoding = style->code_page_strings != 0 ? Encoding::FontCodePage : Encoding::Utf8;
  to.scale_x = style->scale_x != 0 ? style->scale_x : 1;
  to.scale_y = style->scale_y != 0 ? style->scale_y : 1;
  to.letter_spacing = style->letter_spacing;
  to.line_spacing = style->line_spacing;
  to.tab_width = style->tab_width;
}

FontbakeStatus fontbake_set_direction(FontbakeText* text, int direction) {
  static_assert(FONTBAKE_RIGHT_TO_LEFT == static_cast<int>(Direction::RightToLeft));
  if (text == nullptr) return FONTBAKE_BAD_ARGUMENT;
  if (!c::IsUpTo(direction, FONTBAKE_RIGHT_TO_LEFT)) return c::Refuse(&text->target, DrawCause::UnknownChoice);
  text->text.style().direction = static_cast<Direction>(direction);
  return FONTBAKE_OK;
}

void fontbake_set_color(FontbakeText* text, int r, int g, int b, int a) {
  if (text != nullptr) text->text.style().color = {r, g, b, a};
}

void fontbake_set_outline_width(FontbakeText* text, float width) {
  if (text != nullptr) text->text.style().outline_width = width;
}

FontbakeStatus fontbake_render_n(FontbakeText* text, int x, int y, const char* string, size_t length) {
  if (text == nullptr || !c::IsArray(string, length)) return c::RefuseToDraw(text, FONTBAKE_BAD_ARGUMENT);
  return text->target.Report(text->text.Render(x, y, c::ToString(string, length)));
}

FontbakeStatus fontbake_render_center_n(FontbakeText* text, int x, int y, const char* string, size_t length) {
  if (text == nullptr || !c::IsArray(string, length)) return c::RefuseToDraw(text, FONTBAKE_BAD_ARGUMENT);
  return text->target.Report(text->text.RenderCenter(x, y, c::ToString(string, length)));
}

FontbakeSize fontbake_measure_n(const FontbakeText* text, const char* string, size_t length) {
  if (text == nullptr || !c::IsArray(string, length)) return {};
  return c::ToC(text->text.Measure(c::ToString(string, length)));
}

FontbakeStatus fontbake_render(FontbakeText* text, int x, int y, const char* string) {
  return fontbake_render_n(text, x, y, string, FONTBAKE_TERMINATED);
}

FontbakeStatus fontbake_render_center(FontbakeText* text, int x, int y, const char* string) {
  return fontbake_render_center_n(text, x, y, string, FONTBAKE_TERMINATED);
}

FontbakeSize fontbake_measure(const FontbakeText* text, const char* string) {
  return fontbake_measure_n(text, string, FONTBAKE_TERMINATED);
}

FontbakeStatus fontbake_vprintf(FontbakeText* text, int x, int y, const char* format, va_list arguments) {
  if (text == nullptr || format == nullptr) return c::RefuseToDraw(text, FONTBAKE_BAD_ARGUMENT);
  return text->target.Report(text->text.vprintf(x, y, format, arguments));
}

FontbakeStatus fontbake_vprintfc(FontbakeText* text, int x, int y, const char* format, va_list arguments) {
  if (text == nullptr || format == nullptr) return c::RefuseToDraw(text, FONTBAKE_BAD_ARGUMENT);
  return text->target.Report(text->text.vprintfc(x, y, format, arguments));
}

FontbakeStatus fontbake_printf(FontbakeText* text, int x, int y, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const FontbakeStatus status = fontbake_vprintf(text, x, y, format, arguments);
  va_end(arguments);
  return status;
}

FontbakeStatus fontbake_printfc(FontbakeText* text, int x, int y, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const FontbakeStatus status = fontbake_vprintfc(text, x, y, format, arguments);
  va_end(arguments);
  return status;
}
