// A GsStream writes all that the GS gets between Begin() and End(): uploads, changes of state, and sprites. It uses as
// many packets as that takes.
#pragma once

#include "../../text/text_run.hpp"
#include "packet_writer.hpp"
#include "texture.hpp"

namespace fontbake::ps2 {

class GsStream {
 public:
  explicit GsStream(const Ps2Options& options) : options_(options) {}

  void SetMemory(void* memory, std::size_t bytes);
  bool has_memory() const { return has_memory_; }
  PacketWriter& writer() { return writer_; }

  // `bytes` are from TextureLayout::Paint.
  DrawResult Upload(const TextureLayout& layout, const std::uint8_t* bytes, int first_page);
  DrawResult Draw(const GlyphBatch& batch, const TextureLayout& layout, Dword tex0);
  // Adds to the open list of sprites, if that has the run's texture and colour.
  void DrawRun(TextRun& run, const TextureLayout& layout, Dword tex0);
  // Puts the game's state back, and hands the packet to the flush function if there is one.
  DrawResult End();

 private:
  DrawResult MakeRoom(std::size_t qwords);
  DrawResult Flush();
  DrawResult Transfer(Psm psm, int block, Size size, int pitch, const std::uint8_t* bytes);
  // Brings the state up to date, and leaves a tag open with room for at least one sprite. Returns how many sprites fit.
  std::size_t ReadyForSprites(Dword tex0, Dword rgbaq, DrawResult& result);
  const PlacedGlyph* PutWholeGlyphs(const GlyphBatch& batch, const Sprite* sprites, const PlacedGlyph* first,
                                    std::size_t most);
  DrawResult DrawCutGlyph(const GlyphBatch& batch, const Sprite& sprite, const PlacedGlyph& glyph, Dword tex0);

  const Ps2Options& options_;
  PacketWriter writer_;
  bool has_memory_ = false;
  bool must_restore_ = false;
  // These are the values that this packet last wrote. 0 means none, because we never write 0.
  Dword tex0_ = 0, rgbaq_ = 0;
};

}  // namespace fontbake::ps2
