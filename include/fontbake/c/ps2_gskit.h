/* Puts a PlayStation 2 target's packets into gsKit's queue, in order with gsKit's own drawing. */
#ifndef FONTBAKE_C_PS2_GSKIT_H
#define FONTBAKE_C_PS2_GSKIT_H

#include <string.h>

#include <gsKit.h>
/* After gsKit.h, which it needs and does not include. */
#include <gsInline.h>

#include <fontbake/c/platforms.h>

/* The options' `flush`, with the GSGLOBAL as its user. It fails if the queue is too full, which gsKit would not notice.
 */
static inline int fontbake_queue_with_gskit(void* gs_global, const void* packet, size_t bytes) {
  const ptrdiff_t spare = 64; /* For two DMA tags, and the FINISH that gsKit_queue_exec adds. */
  GSGLOBAL* const gs = (GSGLOBAL*)gs_global;
  const GSQUEUE* const queue = gs->CurQueue;
  if ((char*)queue->pool_max[queue->dbuf] - (char*)queue->pool_cur < (ptrdiff_t)bytes + spare) return 0;
  /* It adds a qword for a GIFtag, and the packet starts with its own. */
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
  /* Its result for a failure is 0, which is also an address. */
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
