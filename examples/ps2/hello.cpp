// This program draws text on a PlayStation 2 with ps2sdk. It reads Serif.bmp and Serif.dat from its own folder.
#include <cstdio>

#include <draw.h>
#include <graph.h>
#include <gs_psm.h>

#include <fontbake/ps2_sdk.hpp>
#include <fontbake/text.hpp>

namespace {

constexpr int kWidth = 640, kHeight = 448;

// Sends what `write` adds to a packet, and waits until the GS has drawn it and all that came before.
template <class Write>
void DrawAndWait(Write write) {
  alignas(64) static qword_t packet[128];
  const qword_t* end = draw_finish(write(packet));
  fontbake::SendWithPs2Sdk(nullptr, {packet, (end - packet) * sizeof(qword_t)});
  draw_wait_finish();
}

}  // namespace

int main() {
  const fontbake::Result<fontbake::Font> font = fontbake::LoadClassicPair("Serif.bmp");
  if (!font) {
    std::puts(font.error().message.c_str());
    return 1;
  }

  dma_channel_initialize(DMA_CHANNEL_GIF, nullptr, 0);
  framebuffer_t frames[2];
  for (framebuffer_t& frame : frames) {
    const unsigned address = graph_vram_allocate(kWidth, kHeight, GS_PSM_32, GRAPH_ALIGN_PAGE);
    frame = {address, kWidth, kHeight, GS_PSM_32, 0};
  }
  zbuffer_t no_depth{};
  graph_initialize(frames[1].address, kWidth, kHeight, GS_PSM_32, 0, 0);

  fontbake::Ps2Options options;  // The default origin is the XYOFFSET that draw_setup_environment sets.
  options.page_count = fontbake::MeasurePs2Font(*font).pages;
  options.flush = fontbake::SendWithPs2Sdk;
  alignas(64) static std::uint8_t memory[16 * 1024];
  fontbake::Ps2Target ps2(memory, sizeof memory, fontbake::AllocateWithPs2Sdk(options), options);
  fontbake::Text text(*font, ps2);
  text.style().scale_y = 2;  // A line that is one pixel high flickers on a television.

  for (unsigned count = 0;; ++count) {
    framebuffer_t& frame = frames[count % 2];
    DrawAndWait([&](qword_t* next) {
      next = draw_setup_environment(next, 0, &frame, &no_depth);
      return draw_clear(next, 0, 0, 0, kWidth, kHeight, 16, 24, 64);
    });

    ps2.Begin();
    text.printf(32, 32, "Frame %u", count);
    text.RenderCenter(kWidth / 2, kHeight / 2, "Hello,\nPlayStation 2", {255, 204, 0});
    if (!ps2.End()) {
      std::puts(ps2.error_message());
      return 1;
    }

    DrawAndWait([](qword_t* next) { return next; });
    graph_wait_vsync();
    graph_set_framebuffer_filtered(frame.address, kWidth, GS_PSM_32, 0, 0);
  }
}
