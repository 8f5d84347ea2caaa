// The adapters' allocation, against stand-ins that round and fail as the SDKs do.
#include <string>

#include <doctest/doctest.h>

#include <fontbake/ps2_gskit.hpp>
#include <fontbake/ps2_sdk.hpp>

namespace {

constexpr int kPageBytes = 8192, kMemoryBytes = 512 * kPageBytes;

int used_words = 0;

int RoundUp(int value, int step) { return (value + step - 1) / step * step; }

fontbake::Ps2Options Pages(int count) {
  fontbake::Ps2Options options;
  options.page_count = count;
  return options;
}

}  // namespace

// It rounds the size and not the address, never gives out the last byte, and returns 0 when it fails.
u32 gsKit_vram_alloc(GSGLOBAL* gs, u32 bytes, std::uint8_t type) {
  const u32 start = gs->CurrentPointer;
  const u32 end = start + RoundUp(static_cast<int>(bytes), type == GSKIT_ALLOC_SYSBUFFER ? kPageBytes : 256);
  if (end >= kMemoryBytes) return 0;
  gs->CurrentPointer = end;
  return start;
}

// It rounds the size and the address, and returns -1 when it fails.
int graph_vram_allocate(int width, int height, int psm, int alignment) {
  REQUIRE(psm == GS_PSM_32);
  const int start = RoundUp(used_words, alignment), end = start + RoundUp(width * height, alignment);
  if (4 * end > kMemoryBytes) return -1;
  used_words = end;
  return start;
}

namespace fontbake::test {

TEST_CASE("a font's pages lie between the SDK's textures, wherever the last one ended") {
  for (int used = 0; used <= 2 * kPageBytes; used += 256) {
    for (const int count : {1, 3, 128}) {
      CAPTURE(used);
      CAPTURE(count);
      const int first_free = RoundUp(used, kPageBytes) / kPageBytes, end = (first_free + count) * kPageBytes;
      GSGLOBAL gs{};
      gsKit_vram_alloc(&gs, used, GSKIT_ALLOC_USERBUFFER);
      CHECK(AllocateWithGsKit(&gs, Pages(count)) == first_free);
      CHECK(gsKit_vram_alloc(&gs, 256, GSKIT_ALLOC_USERBUFFER) == end);

      used_words = used / 4;
      CHECK(AllocateWithPs2Sdk(Pages(count)) == first_free);
      CHECK(4 * graph_vram_allocate(8, 8, GS_PSM_32, GRAPH_ALIGN_BLOCK) == end);
    }
  }
}

TEST_CASE("pages that do not fit take nothing, and the target says why it cannot draw") {
  constexpr int kUsed = 500 * kPageBytes + 256;
  for (const int count : {12, Ps2Options().page_count, 0, -1, 1 << 19}) {
    CAPTURE(count);
    GSGLOBAL gs{};
    gs.CurrentPointer = kUsed;
    used_words = kUsed / 4;
    CHECK(AllocateWithGsKit(&gs, Pages(count)) == -1);
    CHECK(AllocateWithPs2Sdk(Pages(count)) == -1);
    CHECK((gs.CurrentPointer == kUsed && used_words == kUsed / 4));
  }
  alignas(16) char memory[512];
  Ps2Target target(memory, sizeof memory, -1, Pages(12));
  CHECK(target.Begin().code == DrawError::BadTarget);
  CHECK(std::string(target.error_message()).contains("no room"));
}

}  // namespace fontbake::test
