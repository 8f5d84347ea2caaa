// These functions send a Ps2Target's packets with ps2sdk. Link ps2sdk's libdma.
#pragma once

#include <fontbake/c/ps2_sdk.h>
#include <fontbake/ps2.hpp>

namespace fontbake {

// Reserves `options.page_count` whole GS pages. Returns the first page, for Ps2Target's constructor, or -1 if there is
// no room. This function also needs libgraph.
inline int AllocateWithPs2Sdk(const Ps2Options& options) { return fontbake_allocate_with_ps2sdk(options.page_count); }

// Sends a packet on the GIF channel, which you must initialize first. Use it as Ps2Options::flush. It waits for the
// channel, sends, and waits again, so the memory is free when it returns. ps2sdk writes the data cache back.
inline bool SendWithPs2Sdk(void* user, Ps2Packet packet) {
  return fontbake_send_with_ps2sdk(user, packet.data, packet.bytes) != 0;
}

}  // namespace fontbake
