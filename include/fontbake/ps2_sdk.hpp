// Sends a Ps2Target's packets with ps2sdk. Link its libdma.
#pragma once

#include <fontbake/c/ps2_sdk.h>
#include <fontbake/ps2.hpp>

namespace fontbake {

// Reserves `options.page_count` whole pages, and returns the first for Ps2Target, or -1 if there is no room.
// Link libgraph for it.
inline int AllocateWithPs2Sdk(const Ps2Options& options) { return fontbake_allocate_with_ps2sdk(options.page_count); }

// For Ps2Options::flush, once the GIF channel is initialized. ps2sdk writes the data cache back; this waits for the
// channel before, and for the packet after, so that the memory is free again.
inline bool SendWithPs2Sdk(void* user, Ps2Packet packet) {
  return fontbake_send_with_ps2sdk(user, packet.data, packet.bytes) != 0;
}

}  // namespace fontbake
