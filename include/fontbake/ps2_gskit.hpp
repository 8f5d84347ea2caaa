// Puts a Ps2Target's packets into gsKit's queue, in order with gsKit's own drawing.
#pragma once

#include <cstring>

#include <gsKit.h>
// After gsKit.h, which it needs and does not include.
#include <gsInline.h>

#include <fontbake/ps2.hpp>

namespace fontbake {

// For Ps2Options::flush, with the GSGLOBAL as its user. It fails if the current queue is too full, which gsKit's
// allocator would not notice.
inline bool QueueWithGsKit(void* gs_global, Ps2Packet packet) {
  constexpr std::ptrdiff_t kSpare = 64;  // For two DMA tags, and the FINISH that gsKit_queue_exec adds.
  auto* gs = static_cast<GSGLOBAL*>(gs_global);
  const GSQUEUE& queue = *gs->CurQueue;
  const auto bytes = static_cast<int>(packet.bytes);
  if (static_cast<char*>(queue.pool_max[queue.dbuf]) - static_cast<char*>(queue.pool_cur) < bytes + kSpare)
    return false;
  // It adds a qword for a GIFtag, and the packet starts with its own.
  std::memcpy(gsKit_heap_alloc(gs, bytes / 16 - 1, bytes - 16, GIF_AD), packet.data, packet.bytes);
  return true;
}

// Reserves `options.page_count` whole pages, and returns the first for Ps2Target, or -1 if there is no room.
// Call it after gsKit_init_screen. gsKit_vram_clear frees the pages.
inline int AllocateWithGsKit(GSGLOBAL* gs, const Ps2Options& options) {
  constexpr u32 kPage = 8192;
  if (options.page_count < 1 || options.page_count > 512) return -1;
  // gsKit rounds a size but never an address, so the rest of the last texture's page is taken too.
  const u32 start = gs->CurrentPointer, first_page = (start + kPage - 1) / kPage;
  gsKit_vram_alloc(gs, (first_page + options.page_count) * kPage - start, GSKIT_ALLOC_USERBUFFER);
  // Its result for a failure is 0, which is also an address.
  return gs->CurrentPointer != start ? static_cast<int>(first_page) : -1;
}

// Options that draw into gsKit's queue, in its coordinates. Call it after gsKit_init_screen.
inline Ps2Options GsKitOptions(GSGLOBAL* gs) {
  Ps2Options options;
  options.origin = {gs->OffsetX / 16, gs->OffsetY / 16};
  options.context = gs->PrimContext + 1;
  options.flush = QueueWithGsKit;
  options.flush_user = gs;
  return options;
}

}  // namespace fontbake
