/* These are the targets for GDI, DirectDraw and the PlayStation 2. Any `options` pointer may be NULL. */
#ifndef FONTBAKE_C_PLATFORMS_H
#define FONTBAKE_C_PLATFORMS_H

#include <fontbake/c/basics.h>

#ifdef __cplusplus
extern "C" {
#endif

/* For the GDI target, link fontbake::gdi. */

enum {
  FONTBAKE_GDI_BLEND,           /* It draws smooth text on any DC. */
  FONTBAKE_GDI_MASK_AND_SPRITE, /* It draws hard edges, and ignores the colour's alpha. */
  FONTBAKE_GDI_DIRECT           /* It is the fastest: it writes into the bits of a DIB section. */
};
/* For FONTBAKE_GDI_DIRECT, this says which row of the DIB section comes first. */
enum { FONTBAKE_ROWS_DETECT, FONTBAKE_ROWS_TOP_DOWN, FONTBAKE_ROWS_BOTTOM_UP };

typedef struct FontbakeGdiOptions {
  int mode; /* FONTBAKE_GDI_... */
  int rows; /* FONTBAKE_ROWS_... */
} FontbakeGdiOptions;

/* These make a target for an HDC. */
FontbakeTarget* fontbake_gdi_target(void* dc, int mode);
FontbakeTarget* fontbake_gdi_target_with(void* dc, const FontbakeGdiOptions* options);
/* Points the target at another DC, such as the next BeginPaint's. */
FontbakeStatus fontbake_set_dc(FontbakeTarget* target, void* dc);
/* Gives the mode that the target last drew with. It is FONTBAKE_GDI_BLEND if FONTBAKE_GDI_DIRECT was not possible. */
FontbakeStatus fontbake_gdi_active_mode(FontbakeTarget* target, int* mode);

/* For the DirectDraw target, link fontbake::ddraw. */

enum {
  FONTBAKE_DDRAW_SMOOTH,    /* It blends. The surface is locked from fontbake_begin to fontbake_end. */
  FONTBAKE_DDRAW_KEYED_BLIT /* It draws hard edges, and never locks the surface. */
};

typedef struct FontbakeDdrawOptions {
  int mode; /* FONTBAKE_DDRAW_... */

  /* The other options apply only to 8-bit surfaces. */
  void* palette;         /* This is an IDirectDrawPalette. */
  uint8_t reserved[256]; /* An entry is never written if its byte is not 0. */
  int use_index;         /* With this flag, all text is hard-edged, in the entry `index`. */
  uint8_t index;
  int use_outline_index, use_shadow_index; /* With `use_index`, an outline or a shadow needs its flag to be drawn. */
  uint8_t outline_index, shadow_index;
} FontbakeDdrawOptions;

/* These make a target for any version of IDirectDrawSurface. */
FontbakeTarget* fontbake_ddraw_target(void* surface, int mode);
FontbakeTarget* fontbake_ddraw_target_with(void* surface, const FontbakeDdrawOptions* options);
/* Points the target at another surface. With NULL, it releases all its surfaces. */
FontbakeStatus fontbake_set_ddraw_surface(FontbakeTarget* target, void* surface);

/* For the PlayStation 2 target, link fontbake::ps2. */

typedef struct FontbakePs2Options {
  int page_count;        /* It may use this many GS pages of 8 KiB. 0 means all, to the end of the memory. */
  int four_bits;         /* With this flag, a font has 16 levels of coverage, and takes less memory. */
  int upload_each_frame; /* Set this flag if other textures use the same pages. */
  int second_context;    /* With this flag, it draws in the GS's context 2. */
  int depth_test;        /* With this flag, `z` is tested and written. */
  int shift_x, shift_y;  /* They move the origin from 2048, 2048. */
  uint32_t z;
  int (*flush)(void* user, const void* packet, size_t bytes); /* It sends each packet, and returns 0 if it failed. */
  void* flush_user;
} FontbakePs2Options;

typedef struct FontbakeGsRegister {
  uint8_t address;
  uint64_t value;
} FontbakeGsRegister;

/* Makes a target that writes GIF packets into `memory`, which must be aligned to 16 bytes.
 * Fonts go into the GS's memory from `first_page` on. That is a byte address divided by 8192, rounded up. */
FontbakeTarget* fontbake_ps2_target(void* memory, size_t bytes, int first_page, const FontbakePs2Options* options);
/* Works like fontbake_ps2_target, and fontbake_end then writes these registers to restore your state. The array must
 * outlive the target. */
FontbakeTarget* fontbake_ps2_target_with_restore(void* memory, size_t bytes, int first_page,
                                                 const FontbakePs2Options* options, const FontbakeGsRegister* restore,
                                                 size_t restore_count);
/* Gives the packet to send after fontbake_end. */
FontbakeStatus fontbake_ps2_packet(FontbakeTarget* target, const void** packet, size_t* bytes);
/* Sets where the next packet goes, for double buffering. */
FontbakeStatus fontbake_ps2_set_memory(FontbakeTarget* target, void* memory, size_t bytes);
FontbakeStatus fontbake_ps2_set_z(FontbakeTarget* target, uint32_t z);
/* Puts a font's upload into the packet now, and not on its first use. */
FontbakeStatus fontbake_ps2_upload(FontbakeTarget* target, const FontbakeFont* font);
/* Makes the target upload each font again. Call it after other code has overwritten the GS pages. */
FontbakeStatus fontbake_ps2_forget_uploads(FontbakeTarget* target);
/* Returns the last error in full, with the sizes if a font did not fit. */
const char* fontbake_ps2_error_message(FontbakeTarget* target);
/* Returns how many GS pages of 8 KiB a font takes. `texture`, unless it is NULL, gets the size of its texture. */
int fontbake_ps2_measure_font(const FontbakeFont* font, int four_bits, FontbakeSize* texture);

/* The rest builds a DMA chain for PS2 Linux. It cuts packets into the 4 KiB pages of SPS2's memory. */

typedef struct FontbakePs2Chain FontbakePs2Chain;
typedef uint32_t (*FontbakePhysicalAddress)(void* user, const void* address);

/* Makes a chain in `tags`, which must be aligned to 16 bytes. It returns NULL if `address_of` is NULL. */
FontbakePs2Chain* fontbake_ps2_chain(void* tags, size_t bytes, FontbakePhysicalAddress address_of, void* user);
void fontbake_free_ps2_chain(FontbakePs2Chain* chain);
/* Adds a packet, or returns 0. The chain only points to the packet, so keep the packet unchanged until it is sent. A
 * target reuses its memory after a flush, so get the packet from fontbake_ps2_packet and leave `flush` NULL. */
int fontbake_ps2_chain_add(void* chain, const void* packet, size_t bytes);
/* Ends the chain, and gives the value for TADR. */
FontbakeStatus fontbake_ps2_chain_end(FontbakePs2Chain* chain, uint32_t* tadr);

#ifdef __cplusplus
}
#endif

#endif
