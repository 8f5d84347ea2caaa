// Sends a Ps2Target's packets with ps2sdk. Link its libdma.
#pragma once

#include <dma.h>

#include <fontbake/ps2.hpp>

namespace fontbake {

// For Ps2Options::flush, once the GIF channel is initialized. ps2sdk writes the data cache back; this waits for the
// channel before, and for the packet after, so that the memory is free again.
inline bool SendWithPs2Sdk(void* /*user*/, Ps2Packet packet) {
  const int qwords = static_cast<int>(packet.bytes / 16);
  return dma_channel_wait(DMA_CHANNEL_GIF, 0) == 0 &&
         dma_channel_send_normal(DMA_CHANNEL_GIF, const_cast<void*>(packet.data), qwords, 0, 0) == 0 &&
         dma_channel_wait(DMA_CHANNEL_GIF, 0) == 0;
}

}  // namespace fontbake
