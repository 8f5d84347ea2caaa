// Text as GIF packets for the PlayStation 2's GS (fontbake::ps2). Portable C++: it needs no SDK.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include <fontbake/target.hpp>

namespace fontbake {

// A GIF stream without DMA tags, in whole qwords. Its last tag ends the packet.
struct Ps2Packet {
  const void* data = nullptr;
  std::size_t bytes = 0;
};

struct GsRegister {
  std::uint8_t address;
  std::uint64_t value;
};

enum class Ps2Depth : std::uint8_t {
  Bits8,  // PSMT8.
  Bits4,  // PSMT4: 16 levels of coverage.
};

struct Ps2Options {
  int page_count = 512;              // How many GS pages of 8 KiB it may use; by default all up to the end of memory.
  Ps2Depth depth = Ps2Depth::Bits8;  // A font with glyphs that are not white is always PSMCT32.
  bool upload_each_frame = false;    // For a game that uses the same pages for other textures.

  Point origin{2048, 2048};  // Where 0, 0 is in the GS's coordinates: your XYOFFSET in pixels, for the top left.
  int context = 1;           // Or 2.
  std::uint32_t z = 0;
  bool depth_test = false;  // Test `z` (greater or equal) and write it. Without, the depth buffer is left alone.

  // Given each packet when it ends: at End(), after a call outside a bracket, and when the memory is full. It must be
  // done with the memory when it returns, or else call SetMemory. It returns false if it failed.
  bool (*flush)(void* user, Ps2Packet packet) = nullptr;
  void* flush_user = nullptr;

  // What End() writes, to put the game's state back. The array must outlive the target.
  const GsRegister* restore = nullptr;
  std::size_t restore_count = 0;
};

// What a font takes of the GS's memory, its palette included.
struct Ps2Footprint {
  Size texture;  // A side is past 1024 if the font fits no texture.
  int pages = 0;

  constexpr std::size_t bytes() const { return static_cast<std::size_t>(pages) * 8192; }
};

Ps2Footprint MeasurePs2Font(const Font& font, Ps2Depth depth = Ps2Depth::Bits8);

class Ps2Target final : public Target {
 public:
  // `memory` must be aligned to 16 bytes. A glyph takes 32 bytes, and a font's upload up to its footprint.
  Ps2Target(void* memory, std::size_t bytes, int first_page, const Ps2Options& options = {});
  ~Ps2Target() override;

  // After End(), the packet to send; it is empty if the flush function has had it. Begin() starts a new packet. Calls
  // outside a bracket add to the packet until this has handed it over, and then start a new one.
  Ps2Packet Packet();

  // Where the next packet goes, for double buffering. Call it between packets, or from the flush function.
  void SetMemory(void* memory, std::size_t bytes);
  void SetZ(std::uint32_t z);

  // Puts a font's upload into the packet now, unless it has been uploaded, rather than on its first use.
  DrawResult Upload(const Font& font);
  // Has each font uploaded again on its next use, after something else has written to the pages.
  void ForgetUploads();

  // The last error in full, with the sizes if a font did not fit.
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
