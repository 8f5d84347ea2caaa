#include "handles.hpp"

using namespace fontbake;
using c::StatusOf;

const char* fontbake_status_message(FontbakeStatus status) {
  return DrawResult{static_cast<DrawError>(status)}.message();
}

void fontbake_free_font(FontbakeFont* font) { delete font; }

FontbakeStatus fontbake_begin(FontbakeTarget* target) { return StatusOf(target->target->Begin()); }

FontbakeStatus fontbake_end(FontbakeTarget* target) { return StatusOf(target->target->End()); }

FontbakeStatus fontbake_prepare(FontbakeTarget* target, const FontbakeFont* font) {
  return StatusOf(target->target->Prepare(font->font));
}

void fontbake_set_clip(FontbakeTarget* target, int x, int y, int width, int height) {
  target->target->SetClip({x, y, width, height});
}

void fontbake_reset_clip(FontbakeTarget* target) { target->target->ResetClip(); }

void fontbake_free_target(FontbakeTarget* target) { delete target; }

FontbakeText* fontbake_text(const FontbakeFont* font, FontbakeTarget* target) {
  return new FontbakeText(font->font, *target->target);
}

void fontbake_free_text(FontbakeText* text) { delete text; }

FontbakeStyle fontbake_style(const FontbakeText* text) {
  const auto from = [](Color color) { return FontbakeColor{color.r, color.g, color.b, color.a}; };
  const Style& style = text->style();
  return {from(style.color),
          from(style.outline_color),
          from(style.shadow_color),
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
  text->style() = {c::ToColor(style->color),
                   c::ToColor(style->outline_color),
                   c::ToColor(style->shadow_color),
                   {style->shadow_x, style->shadow_y},
                   style->fixed_pitch != 0,
                   style->scale_x,
                   style->scale_y,
                   style->letter_spacing,
                   style->line_spacing,
                   style->tab_width,
                   style->code_page_strings != 0 ? Encoding::FontCodePage : Encoding::Utf8,
                   text->style().direction,
                   text->style().shaper};
}

FontbakeStatus fontbake_set_direction(FontbakeText* text, int direction) {
  if (direction < FONTBAKE_DIRECTION_AUTO || direction > FONTBAKE_RIGHT_TO_LEFT) return StatusOf({DrawError::BadStyle});
  text->style().direction = static_cast<Direction>(direction);
  return 0;
}

void fontbake_set_color(FontbakeText* text, int r, int g, int b, int a) { text->style().color = {r, g, b, a}; }

FontbakeStatus fontbake_render(FontbakeText* text, int x, int y, const char* string) {
  return StatusOf(text->Render(x, y, string));
}

FontbakeStatus fontbake_render_center(FontbakeText* text, int x, int y, const char* string) {
  return StatusOf(text->RenderCenter(x, y, string));
}

FontbakeStatus fontbake_vprintf(FontbakeText* text, int x, int y, const char* format, va_list arguments) {
  return StatusOf(text->vprintf(x, y, format, arguments));
}

FontbakeStatus fontbake_vprintfc(FontbakeText* text, int x, int y, const char* format, va_list arguments) {
  return StatusOf(text->vprintfc(x, y, format, arguments));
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

FontbakeSize fontbake_measure(const FontbakeText* text, const char* string) {
  const Size size = text->Measure(string);
  return {size.width, size.height};
}

FontbakeStatus fontbake_render_box(FontbakeText* text, int x, int y, int width, int height, const char* string,
                                   const char** rest) {
  const BoxResult result = text->RenderBox({x, y, width, height}, string);
  if (rest != nullptr) *rest = string + result.rest;
  return StatusOf(result);
}
