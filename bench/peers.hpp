// The fastest libraries in Debian for drawing glyphs into memory. They get the same pixels as we do, already cached
// and scaled, and their positions already worked out.
#pragma once

#include <fontbake/surface.hpp>

#include "comparison.hpp"
#include "workload.hpp"

namespace fontbake::bench {

// The pixels that every entrant draws on, so that none has the luckier place in the cache.
Surface SharedScreen(Size size, PixelFormat format);

Work DrawWithPixman(const Workload& workload, PixelFormat format);
Work DrawWithSdl(const Workload& workload, PixelFormat format);

}  // namespace fontbake::bench
