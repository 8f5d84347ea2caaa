// As much of gsKit as its adapter names. The test that includes it supplies the functions that it needs.
#pragma once

#include <cstdint>

using u32 = std::uint32_t;

enum { GSKIT_ALLOC_SYSBUFFER, GSKIT_ALLOC_USERBUFFER, GIF_AD = 14 };

struct GSQUEUE {
  void *pool_max[2], *pool_cur;
  int dbuf;
};

struct GSGLOBAL {
  u32 CurrentPointer;
  GSQUEUE* CurQueue;
  int OffsetX, OffsetY, PrimContext;
};

u32 gsKit_vram_alloc(GSGLOBAL* gs, u32 bytes, std::uint8_t type);
