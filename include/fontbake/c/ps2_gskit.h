/* These functions put a PlayStation 2 target's packets into gsKit's queue, in order with gsKit's own drawing. */
#ifndef FONTBAKE_C_PS2_GSKIT_H
#define FONTBAKE_C_PS2_GSKIT_H

#include <string.h>

#include <gsKit.h>
/* gsInline.h needs gsKit.h and does not include it, so it must come second. */
#include <gsInline.h>

#include <fontbake/c/platforms.h>

/* Copies a packet into gsKit's current queue. Use it as the options' `flush`, and set `flush_user` to the GSGLOBAL.
 * It fails if the queue has no room, because gsKit does not check that. */
static inline int fontbake_queue_with_gskit(void* gs_global, const void* packet, size_t bytes) {
  const ptrdiff_t spare = 64; /* This is room for two DMA tags, and the FINISH that gsKit_queue_exec adds. */
  GSGLOBAL* const gs = (GSGLOBAL*)gs_global;
  const GSQUEUE* const queue = gs->CurQueue;
  if ((char*)queue->pool_max[queue->dbuf] - (char*)queue->pool_cur < (ptrdiff_t)bytes + spare) return 0;
  /* gsKit_heap_alloc adds 16 bytes for a GIF tag. The packet already starts with a tag, so ask for 16 fewer. */
  memcpy(gsKit_heap_alloc(gs, (int)bytes / 16 - 1, (int)bytes - 16, GIF_AD), packet, bytes);
  return 1;
}

/* Reserves whole pages of video memory. Returns the first, or -1 if there is no room. Call it after gsKit_init_screen.
 * gsKit_vram_clear frees the pages. */
static inline int fontbake_allocate_with_gskit(GSGLOBAL* gs, int page_count) {
  const u32 page = 8192, start = gs->CurrentPointer, first_page = (start + page - 1) / page;
  if (page_count < 1 || page_count > 512) return -1;
  /* gsKit rounds a size but never an address, so the rest of the last texture's page is taken too. */
  gsKit_vram_alloc(gs, (first_page + (u32)page_count) * page - start, GSKIT_ALLOC_USERBUFFER);
  /* gsKit_vram_alloc returns 0 for a failure, but 0 is also an address. So check whether the pointer moved. */
  return gs->CurrentPointer != start ? (int)first_page : -1;
}

/* Returns options that draw into gsKit's queue, in its coordinates. Call it after gsKit_init_screen. */
static inline FontbakePs2Options fontbake_gskit_options(GSGLOBAL* gs) {
  FontbakePs2Options options;
  memset(&options, 0, sizeof options);
  options.shift_x = gs->OffsetX / 16 - 2048;
  options.shift_y = gs->OffsetY / 16 - 2048;
  options.second_context = gs->PrimContext;
  options.flush = fontbake_queue_with_gskit;
  options.flush_user = gs;
  return options;
}

#endif
