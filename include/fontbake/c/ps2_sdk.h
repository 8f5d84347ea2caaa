/* These functions send a PlayStation 2 target's packets with ps2sdk. Link ps2sdk's libdma and libgraph. */
#ifndef FONTBAKE_C_PS2_SDK_H
#define FONTBAKE_C_PS2_SDK_H

#include <dma.h>
#include <graph_vram.h>
#include <gs_psm.h>

#include <fontbake/c/platforms.h>

/* Reserves whole pages of video memory. Returns the first, or -1 if there is no room. */
static inline int fontbake_allocate_with_ps2sdk(int page_count) {
  if (page_count < 1 || page_count > 512) return -1;
  /* A page holds 64 x 32 pixels of 32 bits, and ps2sdk's addresses count such pixels. */
  const int address = graph_vram_allocate(64, 32 * page_count, GS_PSM_32, GRAPH_ALIGN_PAGE);
  return address >= 0 ? address / (64 * 32) : -1;
}

/* Sends a packet on the GIF channel, which you must initialize first. Use it as the options' `flush`. It waits for
 * the channel, sends, and waits again, so the memory is free when it returns. ps2sdk writes the data cache back. */
static inline int fontbake_send_with_ps2sdk(void* user, const void* packet, size_t bytes) {
  (void)user;
  return dma_channel_wait(DMA_CHANNEL_GIF, 0) == 0 &&
         dma_channel_send_normal(DMA_CHANNEL_GIF, (void*)packet, (int)(bytes / 16), 0, 0) == 0 &&
         dma_channel_wait(DMA_CHANNEL_GIF, 0) == 0;
}

#endif
