// Ps2Target writes text as GIF packets for the GS, the PlayStation 2's graphics chip (fontbake::ps2). It is portable
// C++, and needs no SDK.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include <fontbake/target.hpp>

namespace fontbake {

// A packet is GIF data without DMA tags. Its size is a multiple of 16 bytes. Its last GIF tag ends the packet.
struct Ps2Packet {
  const void* data = nullptr;
  std::size_t bytes = 0;
};

struct GsRegister {
  std::uint8_t address;
  std::uint64_t value;
};

enum class Ps2Depth : std::uint8_t {
  Bits8,  // The texture is PSMT8, with 256 levels of alpha.
  Bits4,  // The texture is PSMT4, with 16 levels of alpha.
};

struct Ps2Options {
  // The target may use this many GS pages of 8 KiB. By default, it may use all pages from its first to the last.
  int page_count = 512;
  Ps2Depth depth = Ps2Depth::Bits8;  // This is for white fonts. A font with grey or coloured glyphs is always PSMCT32.
  bool upload_each_frame = false;    // Set this if your game uses the same GS pages for other textures.

  // This is where the text's 0, 0 is in the GS's coordinates. To put it at the top left of the screen, use your
  // XYOFFSET in pixels.
  Point origin{2048, 2048};
  int context = 1;  // The target draws in this context of the GS: 1 or 2.
  std::uint32_t z = 0;
  // If this is set, `z` is tested with "greater or equal", and written. Otherwise the depth buffer is not used.
  bool depth_test = false;

  // The target calls this function with each finished packet: at End(), after a call without Begin(), and when the
  // memory is full. The target reuses the memory as soon as the function returns, unless the function calls SetMemory.
  // Return false to report a failure.
  bool (*flush)(void* user, Ps2Packet packet) = nullptr;
  void* flush_user = nullptr;

  // End() writes these registers, to restore your game's state. The array must outlive the target.
  const GsRegister* restore = nullptr;
  std::size_t restore_count = 0;
};

// This says how much of the GS's memory a font takes, including its palette.
struct Ps2Footprint {
  Size texture;  // If a side is over 1024, the font is too large for a texture.
  int pages = 0;

  constexpr std::size_t bytes() const { return static_cast<std::size_t>(pages) * 8192; }
};

// Returns how much of the GS's memory a font needs.
Ps2Footprint MeasurePs2Font(const Font& font, Ps2Depth depth = Ps2Depth::Bits8);

class Ps2Target final : public Target {
 public:
  // Makes a target that writes packets into `memory`, which must be aligned to 16 bytes. A glyph takes 32 bytes there.
  // A font's upload takes up to Ps2Footprint::bytes(). Fonts go into the GS's memory from `first_page` on.
  Ps2Target(void* memory, std::size_t bytes, int first_page, const Ps2Options& options = {});
  ~Ps2Target() override;

  // Returns the packet to send. Call it after End(). The packet is empty if the flush function has already received it.
  // Begin() starts a new packet. If you draw without Begin(), each call adds to the packet, and the first call after
  // Packet() starts a new one.
  Ps2Packet Packet();

  // Sets the memory for the next packet, for double buffering. Call it between packets, or from the flush function.
  void SetMemory(void* memory, std::size_t bytes);
  void SetZ(std::uint32_t z);

  // Adds a font's upload to the packet now, instead of when the font is first drawn. It does nothing if the font is
  // already uploaded.
  DrawResult Upload(const Font& font);
  // Makes the target upload each font again when it is next drawn. Call it after other code has overwritten the GS
  // pages.
  void ForgetUploads();

  // Returns the full message of the last error. If a font did not fit, the message gives the sizes.
  const char* error_message() const;

 private:
  DrawResult OnBegin(Bracket bracket) override;
  DrawResult OnDraw(const GlyphBatch& batch) override;
  void OnRun(TextRun& run) override;
  DrawResult OnEnd() override;
  DrawResult OnPrepare(const Font& font) override;
  void OnRelease(const Font& font) override;

  class State;
  std::unique_ptr<State> state_;
};

}  // namespace fontbake
