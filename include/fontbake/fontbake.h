/* The runtime for C99. Each call is its C++ namesake's, whose header has the details. Strings are UTF-8. */
#ifndef FONTBAKE_FONTBAKE_H
#define FONTBAKE_FONTBAKE_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <fontbake/printf_check.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct FontbakeFont FontbakeFont;
typedef struct FontbakeShaper FontbakeShaper;
typedef struct FontbakeTarget FontbakeTarget;
typedef struct FontbakeText FontbakeText;

/* 0 if all went well, or else a DrawError. */
typedef int FontbakeStatus;
const char* fontbake_status_message(FontbakeStatus status);

/* Loading. On failure these return NULL and fill in `error`, unless that is NULL. */

typedef struct FontbakeError {
  char message[512];
} FontbakeError;

typedef struct FontbakeFile {
  const char* name;
  const void* data;
  size_t size;
} FontbakeFile;

FontbakeFont* fontbake_load_font(const char* path, FontbakeError* error);
FontbakeFont* fontbake_load_font_from_memory(const FontbakeFile* files, size_t count, FontbakeError* error);
/* For a BMP grid alone, so that no other reader is linked. */
FontbakeFont* fontbake_load_classic_pair(const char* bmp_path, FontbakeError* error);
FontbakeFont* fontbake_load_classic_pair_from_memory(const FontbakeFile* files, size_t count, FontbakeError* error);
/* For a .fbf alone. The second copies no pixels, so the bytes must stay until the font and its texts are freed. */
FontbakeFont* fontbake_load_fbf(const char* path, FontbakeError* error);
FontbakeFont* fontbake_load_fbf_in_place(const FontbakeFile* file, FontbakeError* error);
/* A text keeps its font, so this may come before fontbake_free_text. All the free functions take NULL. */
void fontbake_free_font(FontbakeFont* font);

/* Any target. A call that is for another kind of target gives the status BadTarget. */

FontbakeStatus fontbake_begin(FontbakeTarget* target);
FontbakeStatus fontbake_end(FontbakeTarget* target);
FontbakeStatus fontbake_prepare(FontbakeTarget* target, const FontbakeFont* font);
void fontbake_set_clip(FontbakeTarget* target, int x, int y, int width, int height);
void fontbake_reset_clip(FontbakeTarget* target);
void fontbake_free_target(FontbakeTarget* target);

/* Plain memory (fontbake::runtime). */

typedef struct FontbakeColor {
  uint8_t r, g, b, a;
} FontbakeColor;

enum {
  FONTBAKE_XRGB8888,
  FONTBAKE_ARGB8888,
  FONTBAKE_ABGR8888,
  FONTBAKE_RGB888,
  FONTBAKE_RGB565,
  FONTBAKE_RGB555,
  FONTBAKE_INDEXED8
};

FontbakeTarget* fontbake_surface_target(void* pixels, int width, int height, ptrdiff_t pitch, int format);
FontbakeStatus fontbake_set_surface(FontbakeTarget* target, void* pixels, int width, int height, ptrdiff_t pitch,
                                    int format);
FontbakeStatus fontbake_set_index(FontbakeTarget* target, uint8_t index);
FontbakeStatus fontbake_set_palette(FontbakeTarget* target, const FontbakeColor* entries, int count);

/* Quads (fontbake::runtime). `draw` is called for each list of triangles, and returns 0 if it failed. */

typedef struct FontbakeVertex {
  float x, y;
  FontbakeColor color;
  float u, v;
} FontbakeVertex;

typedef int (*FontbakeDrawQuads)(void* user, void* texture, const FontbakeVertex* vertices, int vertex_count,
                                 const uint16_t* indices, int index_count);
/* Makes a texture of straight RGBA bytes, which last only for the call. Returns NULL if it failed. */
typedef void* (*FontbakeMakeTexture)(void* user, const uint8_t* rgba, int width, int height);

FontbakeTarget* fontbake_quad_target(FontbakeDrawQuads draw, void* user);
FontbakeStatus fontbake_upload_pages(FontbakeTarget* target, const FontbakeFont* font, FontbakeMakeTexture make,
                                     void* user);

/* GDI (fontbake::gdi) and DirectDraw (fontbake::ddraw): an HDC, and any version of IDirectDrawSurface. */

enum { FONTBAKE_GDI_BLEND, FONTBAKE_GDI_MASK_AND_SPRITE, FONTBAKE_GDI_DIRECT };
FontbakeTarget* fontbake_gdi_target(void* dc, int mode);
FontbakeStatus fontbake_set_dc(FontbakeTarget* target, void* dc);

enum { FONTBAKE_DDRAW_SMOOTH, FONTBAKE_DDRAW_KEYED_BLIT };
FontbakeTarget* fontbake_ddraw_target(void* surface, int mode);
FontbakeStatus fontbake_set_ddraw_surface(FontbakeTarget* target, void* surface);

/* The PlayStation 2 (fontbake::ps2). Options of all zeros, or NULL, are the defaults. */

typedef struct FontbakePs2Options {
  int page_count;
  int four_bits, upload_each_frame, second_context, depth_test; /* Flags. */
  int shift_x, shift_y;                                         /* Of the origin, from 2048, 2048. */
  uint32_t z;
  int (*flush)(void* user, const void* packet, size_t bytes); /* Returns 0 if it failed. */
  void* flush_user;
} FontbakePs2Options;

FontbakeTarget* fontbake_ps2_target(void* memory, size_t bytes, int first_page, const FontbakePs2Options* options);
FontbakeStatus fontbake_ps2_packet(FontbakeTarget* target, const void** packet, size_t* bytes);

/* Text. The target must outlive it. */

typedef struct FontbakeStyle {
  FontbakeColor color, outline_color, shadow_color;
  int shadow_x, shadow_y;
  int fixed_pitch, code_page_strings; /* Flags. */
  int scale_x, scale_y;
  int letter_spacing, line_spacing, tab_width;
} FontbakeStyle;

typedef struct FontbakeSize {
  int width, height;
} FontbakeSize;

FontbakeText* fontbake_text(const FontbakeFont* font, FontbakeTarget* target);
void fontbake_free_text(FontbakeText* text);

FontbakeStyle fontbake_style(const FontbakeText* text);
void fontbake_set_style(FontbakeText* text, const FontbakeStyle* style);
void fontbake_set_color(FontbakeText* text, int r, int g, int b, int a);

FontbakeStatus fontbake_render(FontbakeText* text, int x, int y, const char* string);
FontbakeStatus fontbake_render_center(FontbakeText* text, int x, int y, const char* string);
FontbakeStatus fontbake_printf(FontbakeText* text, int x, int y, const char* format, ...) FONTBAKE_PRINTF(4, 5);
FontbakeStatus fontbake_printfc(FontbakeText* text, int x, int y, const char* format, ...) FONTBAKE_PRINTF(4, 5);
FontbakeStatus fontbake_vprintf(FontbakeText* text, int x, int y, const char* format, va_list arguments)
    FONTBAKE_PRINTF(4, 0);
FontbakeStatus fontbake_vprintfc(FontbakeText* text, int x, int y, const char* format, va_list arguments)
    FONTBAKE_PRINTF(4, 0);
FontbakeSize fontbake_measure(const FontbakeText* text, const char* string);

/* Wraps from the top left. `rest`, unless it is NULL, gets the place in `string` where the next page begins. */
FontbakeStatus fontbake_render_box(FontbakeText* text, int x, int y, int width, int height, const char* string,
                                   const char** rest);

/* Which side a paragraph starts from. Only a shaper reorders text. */
enum { FONTBAKE_DIRECTION_AUTO, FONTBAKE_LEFT_TO_RIGHT, FONTBAKE_RIGHT_TO_LEFT };
FontbakeStatus fontbake_set_direction(FontbakeText* text, int direction);

/* Shaping (fontbake::shaping). A shaper serves one thread, and must outlive its use by a text. NULL takes it off. */

FontbakeShaper* fontbake_shaper(void);
void fontbake_free_shaper(FontbakeShaper* shaper);
void fontbake_set_shaper(FontbakeText* text, FontbakeShaper* shaper);

#ifdef __cplusplus
}
#endif

#endif
