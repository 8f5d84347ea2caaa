// These functions put a Ps2Target's packets into gsKit's queue, in order with gsKit's own drawing.
#pragma once

#include <fontbake/c/ps2_gskit.h>
#include <fontbake/ps2.hpp>

namespace fontbake {

// Copies a packet into gsKit's current queue. Use it as Ps2Options::flush, and set flush_user to the GSGLOBAL. It fails
// if the queue has no room, because gsKit's allocator does not check that.
inline bool QueueWithGsKit(void* gs_global, Ps2Packet packet) {
  return fontbake_queue_with_gskit(gs_global, packet.data, packet.bytes) != 0;
}

// Reserves `options.page_count` whole GS pages. Returns the first page, for Ps2Target's constructor, or -1 if there is
// no room. Call it after gsKit_init_screen. gsKit_vram_clear frees the pages.
inline int AllocateWithGsKit(GSGLOBAL* gs, const Ps2Options& options) {
  return fontbake_allocate_with_gskit(gs, options.page_count);
}

// Returns options that draw into gsKit's queue, in gsKit's coordinates. Call it after gsKit_init_screen.
inline Ps2Options GsKitOptions(GSGLOBAL* gs) {
  const FontbakePs2Options found = fontbake_gskit_options(gs);
  Ps2Options options;
  options.origin = {options.origin.x + found.shift_x, options.origin.y + found.shift_y};
  options.context = found.second_context + 1;
  options.flush = QueueWithGsKit;
  options.flush_user = gs;
  return options;
}

}  // namespace fontbake
