#include "gs_stream.hpp"

#include "sprite_cutter.hpp"

namespace fontbake::ps2 {
namespace {

constexpr std::size_t kSpriteQwords = 2;

Dword Rgbaq(Color color, bool keeps_color) {
  constexpr std::uint32_t kOne = 0x3F800000;  // Q is a float.
  if (keeps_color) color = {128, 128, 128, color.a};
  // Alpha is rounded up, because the GS rounds its products down.
  const std::uint32_t alpha = color.a == 0 ? 0 : color.a / 2 + 1;
  return Pair(color.r | color.g << 8 | color.b << 16 | alpha << 24, kOne);
}

}  // namespace

void GsStream::SetMemory(void* memory, std::size_t bytes) {
  has_memory_ = memory != nullptr && reinterpret_cast<std::uintptr_t>(memory) % kQword == 0;
  std::size_t qwords = has_memory_ ? bytes / kQword : 0;
  if (options_.flush != nullptr) qwords = std::min<std::size_t>(qwords, kMaxDmaQwords);
  // Room is reserved for what End() writes: a tag, TEST and the game's registers.
  writer_.SetMemory(memory, qwords, 2 + options_.restore_count);
  tex0_ = rgbaq_ = 0;
}

DrawResult GsStream::Flush() {
  writer_.EndPacket();
  const Ps2Packet packet = writer_.packet();
  writer_.Restart();
  tex0_ = rgbaq_ = 0;  // Other packets may come between two of ours.
  return packet.bytes == 0 || options_.flush(options_.flush_user, packet) ? DrawResult{}
                                                                          : DrawResult{DrawError::System};
}

DrawResult GsStream::MakeRoom(std::size_t qwords) {
  if (writer_.room() < qwords && options_.flush != nullptr) {
    if (const DrawResult flushed = Flush(); !flushed) return flushed;
  }
  return writer_.room() >= qwords ? DrawResult{} : DrawResult{DrawError::BufferFull};
}

// Sends the pixels in bands of whole rows, or in pieces of one row. Each is its own transfer, so that a packet may end
// between any two.
DrawResult GsStream::Transfer(Psm psm, int block, Size size, int pitch, const std::uint8_t* bytes) {
  constexpr int kSetUpQwords = 6;
  const int row_qwords = pitch / static_cast<int>(kQword), all = row_qwords * size.height;
  for (int done = 0; done < all;) {
    if (const DrawResult room = MakeRoom(kSetUpQwords + 1); !room) return room;
    const int most = static_cast<int>(std::min<std::size_t>(writer_.room() - kSetUpQwords, kMaxLoops));
    const int column = done % row_qwords, columns = std::min(most, row_qwords - column);
    const int rows = columns == row_qwords ? std::min(most, all - done) / row_qwords : 1;
    const int qword_pixels = size.width / row_qwords, qwords = columns * rows;
    for (const Write& write : {Write{Register::BitBltBuf, BitBltBuf(psm, block, size.width)},
                               {Register::TrxPos, Pair(0, column * qword_pixels | done / row_qwords << 16)},
                               {Register::TrxReg, Pair(columns * qword_pixels, rows)},
                               {Register::TrxDir, 0}}) {
      writer_.Add(write);
    }
    writer_.Open(kImageTag);
    std::memcpy(writer_.next(), bytes + done * kQword, qwords * kQword);
    writer_.Commit(qwords, qwords);
    done += qwords;
  }
  return {};
}

DrawResult GsStream::Upload(const TextureLayout& layout, const std::uint8_t* bytes, int first_page) {
  const TextureFormat& format = *layout.format;
  const int block = first_page * kBlocksInPage, texture_bytes = layout.pitch() * layout.size.height;
  // Half an upload would only take the room that text in other fonts could have.
  if (options_.flush == nullptr && writer_.room() < texture_bytes / kQword) return {DrawError::BufferFull};
  DrawResult result = Transfer(format.psm, block, layout.size, layout.pitch(), bytes);
  // The palette goes after the texture, because it may lie in a blank corner of the texture.
  if (result)
    result = Transfer(Psm::Ct32, block + layout.palette_block, format.palette, 4 * format.palette.width,
                      bytes + texture_bytes);
  if (result) result = MakeRoom(2);
  if (result) writer_.Add({Register::TexFlush, 0});
  if (tex0_ != 0) tex0_ = 1;  // TEX0 must be written again, to load the palette.
  return result;
}

std::size_t GsStream::ReadyForSprites(Dword tex0, Dword rgbaq, DrawResult& result) {
  constexpr std::size_t kStateQwords = 10;
  const auto needed = [&] {
    const std::size_t writes = (tex0_ == 0 ? kStateQwords : 0) + (tex0_ != tex0 ? 1 : 0) + (rgbaq_ != rgbaq ? 1 : 0);
    return (writes > 0 ? 1 + writes : 0) + 1 + kSpriteQwords;
  };
  result = MakeRoom(needed());
  if (result) result = MakeRoom(needed());  // After a flush, all of the state must be written again.
  if (!result) return 0;
  const int context = options_.context;
  if (tex0_ == 0) {
    const Write state[kStateQwords] = {{Register::PrModeCont, 1},
                                       {Register::Pabe, 0},
                                       {Register::ColClamp, 1},
                                       {Register::Dthe, 0},
                                       {Register::Fba, 0, context},
                                       {Register::Alpha, kSourceOver, context},
                                       {Register::Test, options_.depth_test ? kTestDepth : kTestColorOnly, context},
                                       {Register::Tex1, kNearest, context},
                                       {Register::Clamp, kClampBoth, context},
                                       {Register::Prim, kPrimTexturedBlendedSprite | (context == 2 ? 1 << 9 : 0)}};
    for (const Write& write : state) writer_.Add(write);
    must_restore_ = true;
  }
  if (std::exchange(tex0_, tex0) != tex0) writer_.Add({Register::Tex0, tex0, context});
  if (std::exchange(rgbaq_, rgbaq) != rgbaq) writer_.Add({Register::Rgbaq, rgbaq});
  const std::size_t loops = writer_.Open(kSpritesTag);
  return std::min(loops, writer_.room() / kSpriteQwords);
}

namespace {

// A Window is the clip rectangle in the GS's coordinates, without the column and the row at 0.
struct Window {
  Window(const GlyphBatch& batch, Point gs_origin)
      : origin(gs_origin),
        scale{batch.scale_x, batch.scale_y},
        left(std::max(1, batch.clip.x + origin.x)),
        top(std::max(1, batch.clip.y + origin.y)),
        right(batch.clip.right() + origin.x),
        bottom(batch.clip.bottom() + origin.y) {}

  Rect Place(const PlacedGlyph& glyph, const Sprite& sprite) const {
    return {origin.x + glyph.x + sprite.left * scale.width, origin.y + glyph.y + sprite.top * scale.height,
            sprite.width * scale.width, sprite.height * scale.height};
  }
  bool Holds(const Rect& rect) const {
    return ((rect.x - left) | (rect.y - top) | (right - rect.right()) | (bottom - rect.bottom())) >= 0;
  }

  Point origin;
  Size scale;
  int left, top, right, bottom;
};

}  // namespace

// Stops at a glyph that is clipped, or whose colour differs from the first glyph's.
const PlacedGlyph* GsStream::PutWholeGlyphs(const GlyphBatch& batch, const Sprite* sprites, const PlacedGlyph* first,
                                            std::size_t most) {
  const Window window(batch, options_.origin);
  const std::uint32_t z = options_.z;
  const Color color = first->color;
  const bool keeps_color = sprites[first->ink].keeps_color;
  const PlacedGlyph* const end = first + std::min(most, static_cast<std::size_t>(batch.end() - first));
  const PlacedGlyph* glyph = first;
  for (std::uint8_t* next = writer_.next(); glyph != end; ++glyph) {
    const Sprite sprite = sprites[glyph->ink];
    const Rect at = window.Place(*glyph, sprite);
    if (!window.Holds(at) || std::memcmp(&glyph->color, &color, sizeof color) != 0 || sprite.keeps_color != keeps_color)
      break;
    next = PutSprite(next, WholeTexels(at.x, at.width, sprite.u, sprite.width),
                     WholeTexels(at.y, at.height, sprite.v, sprite.height), z);
  }
  const auto count = static_cast<std::uint32_t>(glyph - first);
  writer_.Commit(count, count * kSpriteQwords);
  return glyph;
}

DrawResult GsStream::DrawCutGlyph(const GlyphBatch& batch, const Sprite& sprite, const PlacedGlyph& glyph, Dword tex0) {
  const Window window(batch, options_.origin);
  const Rect at = window.Place(glyph, sprite);
  const Cut columns(at.x, sprite.u, sprite.width, batch.scale_x, batch.clip.x + window.origin.x, window.right);
  const Cut rows(at.y, sprite.v, sprite.height, batch.scale_y, batch.clip.y + window.origin.y, window.bottom);
  DrawResult result;
  for (int i = 0; i < rows.count * columns.count &&
                  ReadyForSprites(tex0, Rgbaq(glyph.color, sprite.keeps_color && !batch.is_shadow), result) > 0;
       ++i) {
    PutSprite(writer_.next(), columns.stretches[i % columns.count], rows.stretches[i / columns.count], options_.z);
    writer_.Commit(1, kSpriteQwords);
  }
  return result;
}

DrawResult GsStream::Draw(const GlyphBatch& batch, const TextureLayout& layout, Dword tex0) {
  const Window window(batch, options_.origin);
  DrawResult result;
  for (const PlacedGlyph* glyph = batch.begin(); glyph != batch.end() && result;) {
    const Sprite& sprite = layout.sprites[glyph->ink];
    if (!window.Holds(window.Place(*glyph, sprite))) {
      result = DrawCutGlyph(batch, sprite, *glyph++, tex0);
    } else if (const std::size_t most =
                   ReadyForSprites(tex0, Rgbaq(glyph->color, sprite.keeps_color && !batch.is_shadow), result);
               most > 0) {
      glyph = PutWholeGlyphs(batch, layout.sprites.data(), glyph, most);
    }
  }
  return result;
}

#ifndef __OPTIMIZE_SIZE__
// Writes each glyph's sprite as layout places it. An empty glyph's is overwritten, which saves a branch on spaces.
struct SpriteWriter : LineVisitor {
  bool Stretch(int /*pen_x*/) const { return next <= last_start; }

  FONTBAKE_INLINE bool Glyph(const GlyphStep& step, int x, int /*next_x*/, const char* /*at*/) {
    const Sprite sprite = sprites[step.glyph];
    if (!FONTBAKE_LIKELY(safe.Has(x)) && !run.Holds(x + sprite.left, x + sprite.left + sprite.width)) return false;
    // Both axes are worked out at once, as the halves of a word.
    const std::uint32_t texel = Both(sprite.u, sprite.v) * kSixteenths,
                        size = Both(sprite.width, sprite.height) * kSixteenths;
    const std::uint32_t corner = origin + Both(x + sprite.left, sprite.top) * kSixteenths;
    PutSprite(next, texel, corner, texel + size, corner + size, z);
    next += sprite.width != 0 ? kSpriteQwords * kQword : 0;
    return true;
  }

  std::uint8_t* next;
  const std::uint8_t* last_start;
  const Sprite* sprites;
  std::uint32_t origin, z;
  SafePens safe;
  const TextRun& run;
};

void GsStream::DrawRun(TextRun& run, const TextureLayout& layout, Dword tex0) {
  const FontTables& tables = run.typesetter.font().tables();
  const Point origin{options_.origin.x + run.origin.x, options_.origin.y + run.origin.y};
  if (layout.has_colored_ink || tex0_ != tex0 || rgbaq_ != Rgbaq(run.color, false)) return;
  const std::size_t most = std::min<std::size_t>(writer_.LoopsLeft(kSpritesTag), writer_.room() / kSpriteQwords);
  // At the GS's column or row 0 there is no half pixel to take off.
  if (most < Typesetter::kStretch || origin.y + tables.ink_top < 1) return;
  run.left = std::max(run.left, 1 - origin.x);
  std::uint8_t* const first = writer_.next();
  SpriteWriter sprites{{},
                       first,
                       first + (most - Typesetter::kStretch) * kSpriteQwords * kQword,
                       layout.sprites.data() + run.first_ink,
                       Both(origin.x * kSixteenths - kHalf, origin.y * kSixteenths - kHalf),
                       options_.z,
                       run.PensFor(-tables.left_reach, tables.right_reach),
                       run};
  run.Walk(sprites);
  const auto count =
      static_cast<std::uint32_t>(static_cast<std::size_t>(sprites.next - first) / (kSpriteQwords * kQword));
  writer_.Commit(count, count * kSpriteQwords);
}
#endif

DrawResult GsStream::End() {
  // After a flush in the middle of a frame there may be new memory, which may be too small even for this.
  const bool has_state = std::exchange(must_restore_, false);
  if (has_state && writer_.size() == 0 && writer_.room() == 0) return {DrawError::BufferFull};
  if (has_state) {
    writer_.Add({Register::Test, kTestNothing, options_.context});
    for (std::size_t i = 0; i < options_.restore_count; ++i)
      writer_.Add({static_cast<Register>(options_.restore[i].address), options_.restore[i].value});
  }
  writer_.EndPacket();
  tex0_ = rgbaq_ = 0;
  return options_.flush != nullptr ? Flush() : DrawResult{};
}

}  // namespace fontbake::ps2
