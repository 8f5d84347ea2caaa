// Sends a Ps2Target's packets with ps2sdk. Link its libdma.
#pragma once

#include <dma.h>
#include <graph_vram.h>
#include <gs_psm.h>

#include <fontbake/ps2.hpp>

namespace fontbake {

// Reserves `options.page_count` whole pages, and returns the first for Ps2Target, or -1 if there is no room.
// Link libgraph for it.
inline int AllocateWithPs2Sdk(const Ps2Options& options) {
  if (options.page_count < 1 || options.page_count > 512) return -1;
  // A page holds 64 x 32 pixels of 32 bits, and ps2sdk's addresses count such pixels.
  const int address = graph_vram_allocate(64, 32 * options.page_count, GS_PSM_32, GRAPH_ALIGN_PAGE);
  return address >= 0 ? address / (64 * 32) : -1;
}

// For Ps2Options::flush, once the GIF channel is initialized. ps2sdk writes the data cache back; this waits for the
// channel before, and for the packet after, so that the memory is free again.
inline bool SendWithPs2Sdk(void* /*user*/, Ps2Packet packet) {
  const int qwords = static_cast<int>(packet.bytes / 16);
  return dma_channel_wait(DMA_CHANNEL_GIF, 0) == 0 &&
         dma_channel_send_normal(DMA_CHANNEL_GIF, const_cast<void*>(packet.data), qwords, 0, 0) == 0 &&
         dma_channel_wait(DMA_CHANNEL_GIF, 0) == 0;
}

}  // namespace fontbake
