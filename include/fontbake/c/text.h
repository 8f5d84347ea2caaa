/* These calls draw and measure strings. */
#ifndef FONTBAKE_C_TEXT_H
#define FONTBAKE_C_TEXT_H

#include <stdarg.h>

#include <fontbake/c/basics.h>
#include <fontbake/printf_check.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Makes a FontbakeText, which draws with a font and a style on a target. The target must outlive it. If you only
 * measure or lay out, pass a NULL target. */
FontbakeText* fontbake_text(const FontbakeFont* font, FontbakeTarget* target);
void fontbake_free_text(FontbakeText* text);

/* Draws a string with its top left at x, y. */
FontbakeStatus fontbake_render(FontbakeText* text, int x, int y, const char* string);
/* Draws a string with its centre at x, y. */
FontbakeStatus fontbake_render_center(FontbakeText* text, int x, int y, const char* string);
/* Returns the size that fontbake_render would take. */
FontbakeSize fontbake_measure(const FontbakeText* text, const char* string);

/* These draw or measure `length` bytes of a string, which needs no 0 byte at its end. */
FontbakeStatus fontbake_render_n(FontbakeText* text, int x, int y, const char* string, size_t length);
FontbakeStatus fontbake_render_center_n(FontbakeText* text, int x, int y, const char* string, size_t length);
FontbakeSize fontbake_measure_n(const FontbakeText* text, const char* string, size_t length);

/* These format a string as printf does, and draw it. Those that end in c centre it at x, y. */
FontbakeStatus fontbake_printf(FontbakeText* text, int x, int y, const char* format, ...) FONTBAKE_PRINTF(4, 5);
FontbakeStatus fontbake_printfc(FontbakeText* text, int x, int y, const char* format, ...) FONTBAKE_PRINTF(4, 5);
FontbakeStatus fontbake_vprintf(FontbakeText* text, int x, int y, const char* format, va_list arguments)
    FONTBAKE_PRINTF(4, 0);
FontbakeStatus fontbake_vprintfc(FontbakeText* text, int x, int y, const char* format, va_list arguments)
    FONTBAKE_PRINTF(4, 0);

/* To change the style, start from fontbake_style. In a style of zeros, all colours are transparent. */

/* Lengths are in the font's pixels, so they grow with the scale. */
typedef struct FontbakeStyle {
  FontbakeColor color;         /* The default is white. An alpha of 0 draws nothing. */
  FontbakeColor outline_color; /* The default is black. It colours an outline that has no baked colour. */
  FontbakeColor shadow_color;  /* The default is transparent, which means no shadow. */
  int shadow_x, shadow_y;      /* The shadow moves this far right and down. The defaults are 1. */
  int fixed_pitch;             /* With this flag, all characters have the same width. */
  int code_page_strings;       /* With this flag, strings are in the font's code page, and not UTF-8. */
  int scale_x, scale_y;        /* Each pixel is repeated this many times, up to 64. 0 means 1. */
  int letter_spacing;          /* It is added after each character. */
  int line_spacing;            /* It is added between lines. */
  int tab_width;               /* It is the distance between tab stops. 0 means four spaces. */
} FontbakeStyle;

/* Returns the text's style. Change the fields that you want, and set it again. */
FontbakeStyle fontbake_style(const FontbakeText* text);
void fontbake_set_style(FontbakeText* text, const FontbakeStyle* style);
/* Sets only the colour. Each value is from 0 to 255. */
void fontbake_set_color(FontbakeText* text, int r, int g, int b, int a);
/* Sets the width of an outline round a distance field's glyphs. */
void fontbake_set_outline_width(FontbakeText* text, float width);

enum { FONTBAKE_DIRECTION_AUTO, FONTBAKE_LEFT_TO_RIGHT, FONTBAKE_RIGHT_TO_LEFT };
/* Sets the side that a paragraph starts from. Only a shaper reorders text. */
FontbakeStatus fontbake_set_direction(FontbakeText* text, int direction);

/* For shaping, link fontbake::shaping. A shaper serves one thread, and must outlive its use by a text. */

typedef struct FontbakeShaper FontbakeShaper;

FontbakeShaper* fontbake_shaper(void);
/* Makes a shaper that keeps this many bytes of shaped paragraphs. */
FontbakeShaper* fontbake_shaper_with_cache(size_t bytes);
void fontbake_free_shaper(FontbakeShaper* shaper);
/* Gives a text a shaper. NULL removes the shaper. */
void fontbake_set_shaper(FontbakeText* text, FontbakeShaper* shaper);

#ifdef __cplusplus
}
#endif

#endif
