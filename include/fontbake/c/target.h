/* These are the calls that work on every target, and the target that draws into pixels in memory. */
#ifndef FONTBAKE_C_TARGET_H
#define FONTBAKE_C_TARGET_H

#include <fontbake/c/basics.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Making a target never fails. A target that was given something unusable says so when you draw. */

/* Begins a frame's text, so that the target locks, uploads or flushes only once. */
FontbakeStatus fontbake_begin(FontbakeTarget* target);
/* Ends a frame's text, and returns the first error since fontbake_begin. */
FontbakeStatus fontbake_end(FontbakeTarget* target);
/* Converts a font's glyphs for this target now. After that, drawing the font does not allocate. */
FontbakeStatus fontbake_prepare(FontbakeTarget* target, const FontbakeFont* font);
/* Frees what the target keeps for a font. */
void fontbake_release(FontbakeTarget* target, const FontbakeFont* font);
/* Keeps all drawing inside a rectangle. */
void fontbake_set_clip(FontbakeTarget* target, int x, int y, int width, int height);
void fontbake_reset_clip(FontbakeTarget* target);
/* Returns the part of the target that is inside the clip rectangle. */
FontbakeRect fontbake_visible(const FontbakeTarget* target);
/* Returns the HRESULT of the target's last FONTBAKE_SYSTEM, on Windows. */
int32_t fontbake_system_code(const FontbakeTarget* target);
void fontbake_free_target(FontbakeTarget* target);

/* The surface target draws into plain memory. It is in fontbake::runtime. */

enum {
  FONTBAKE_XRGB8888, /* A pixel is the integer 0xXXRRGGBB. X is left as it is. */
  FONTBAKE_ARGB8888, /* A pixel is 0xAARRGGBB, premultiplied. */
  FONTBAKE_ABGR8888, /* A pixel is 0xAABBGGRR, premultiplied. */
  FONTBAKE_RGB888,   /* A pixel is the three bytes B, G and R. */
  FONTBAKE_RGB565,
  FONTBAKE_RGB555,
  FONTBAKE_INDEXED8 /* A pixel is a palette index. Call fontbake_set_palette or fontbake_set_index before you draw. */
};

/* Makes a target for your pixels. `pitch` is the distance in bytes from one row to the next. */
FontbakeTarget* fontbake_surface_target(void* pixels, int width, int height, ptrdiff_t pitch, int format);
/* Points the target at other pixels, such as the next frame's. */
FontbakeStatus fontbake_set_surface(FontbakeTarget* target, void* pixels, int width, int height, ptrdiff_t pitch,
                                    int format);
/* Makes FONTBAKE_INDEXED8 draw hard-edged text in one palette entry. Outlines and shadows are left out. */
FontbakeStatus fontbake_set_index(FontbakeTarget* target, uint8_t index);
/* Works like fontbake_set_index, and also sets entries for the font's outline and the style's shadow. Pass
 * FONTBAKE_NO_INDEX to leave one out. */
FontbakeStatus fontbake_set_indices(FontbakeTarget* target, uint8_t index, int outline_index, int shadow_index);
enum { FONTBAKE_NO_INDEX = -1 };
/* Makes FONTBAKE_INDEXED8 draw smooth text, with the nearest colours of this palette. The entries are copied. */
FontbakeStatus fontbake_set_palette(FontbakeTarget* target, const FontbakeColor* entries, int count);
/* Works like fontbake_set_palette, but never uses an entry whose byte in `reserved` is not 0. */
FontbakeStatus fontbake_set_palette_reserved(FontbakeTarget* target, const FontbakeColor* entries, int count,
                                             const uint8_t* reserved);
/* Gives the raw pixel that opaque text of this colour writes. */
FontbakeStatus fontbake_pixel_of(FontbakeTarget* target, FontbakeColor color, uint32_t* pixel);

#ifdef __cplusplus
}
#endif

#endif
