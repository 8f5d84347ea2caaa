#include "blitter.hpp"

#include <cstring>

namespace fontbake::gdi {

DrawResult Blitter::Create(const DibFormat& format, int layers) {
  GdiFlush();  // Blits from the old bitmap may still be queued.
  source_.reset();
  sheet_.Clear();
  format_ = format;

  struct {
    BITMAPINFOHEADER header;
    std::array<RGBQUAD, 256> colors_or_masks;
  } info{{}, format.colors};
  info.header.biSize = sizeof info.header;
  info.header.biWidth = sheet_.size().width;
  info.header.biHeight = -sheet_.size().height * layers;
  info.header.biPlanes = 1;
  info.header.biBitCount = static_cast<WORD>(format.bits);
  info.header.biClrUsed = format.color_count;
  if (format.masks != DibFormat::k888) {
    info.header.biCompression = BI_BITFIELDS;
    std::memcpy(info.colors_or_masks.data(), format.masks.data(), sizeof format.masks);
  }

  void* memory = nullptr;
  bitmap_.reset(CreateDIBSection(nullptr, reinterpret_cast<BITMAPINFO*>(&info), DIB_RGB_COLORS, &memory, nullptr, 0));
  if (!bitmap_) return LastError();
  memory_ = static_cast<std::uint8_t*>(memory);
  Owned<HDC, DeleteMemoryDc> source = MakeMemoryDc();
  if (!source || SelectObject(source.get(), bitmap_.get()) == nullptr) return LastError();
  source_ = std::move(source);
  return {};
}

void Blitter::Put(int x, int y, std::uint32_t value) {
  const int bits = format_.bits;
  std::uint8_t* at = memory_ + y * DibPitch(sheet_.size().width, bits) + x * bits / 8;
  if (bits >= 8) {
    for (int shift = 0; shift < bits; shift += 8) *at++ = static_cast<std::uint8_t>(value >> shift);
  } else {
    const int shift = 8 - bits - x * bits % 8;
    const unsigned mask = ((1U << bits) - 1) << shift;
    *at = static_cast<std::uint8_t>((*at & ~mask) | (value << shift & mask));
  }
}

DrawResult Blitter::PrepareBlend() { return source_ ? DrawResult{} : Create({}, 1); }

DrawResult Blitter::Blend(HDC dc, const GlyphBatch& batch) {
  if (const DrawResult prepared = PrepareBlend(); !prepared) return prepared;
  const auto paint = [this](const blit::Piece& piece, std::uint32_t& /*note*/) {
    GdiFlush();  // A queued blit may still need what was in this place.
    piece.ForEachPixel(piece.glyph.color, [this](int x, int y, Color color) {
      Put(x, y, Multiply(color, Color(color.a, color.a, color.a)).argb());  // AlphaBlend takes premultiplied colours.
    });
    return DrawResult{};
  };
  const auto blit = [dc, source = source_.get()](Point from, const Rect& to, std::uint32_t /*note*/) {
    constexpr BLENDFUNCTION kOver{AC_SRC_OVER, 0, 255, AC_SRC_ALPHA};
    const bool drawn =
        GdiAlphaBlend(dc, to.x, to.y, to.width, to.height, source, from.x, from.y, to.width, to.height, kOver);
    return drawn ? DrawResult{} : LastError();
  };
  return sheet_.Draw(batch, paint, blit);
}

DrawResult Blitter::PrepareMaskAndSprite(const DibFormat& format) {
  return source_ && format_ == format ? DrawResult{} : Create(format, 2);
}

DrawResult Blitter::MaskAndSprite(HDC dc, const DibFormat& format, const GlyphBatch& batch) {
  if (const DrawResult prepared = PrepareMaskAndSprite(format); !prepared) return prepared;
  const int sprites = sheet_.size().height;
  const auto paint = [this, sprites](const blit::Piece& piece, std::uint32_t& /*note*/) {
    GdiFlush();
    const Color text(piece.glyph.color.r, piece.glyph.color.g, piece.glyph.color.b);
    // Bits that belong to no channel stay unchanged, as they do on a surface target.
    const std::uint32_t spare_bits = format_.bits > 8 ? ~format_.Encode({255, 255, 255}) : 0;
    Color last = text;  // Most glyphs have one colour, and a colour table is slow to search.
    std::uint32_t value = format_.Encode(last);
    piece.ForEachPixel(text, [&](int x, int y, Color color) {
      const bool is_ink = color.a >= kHardEdge;
      color.a = 255;
      if (is_ink && color.argb() != last.argb()) value = format_.Encode(last = color);
      Put(x, y, is_ink ? spare_bits : ~0U);
      Put(x, y + sprites, is_ink ? value : 0);
    });
    return DrawResult{};
  };
  const auto blit = [dc, sprites, source = source_.get()](Point from, const Rect& to, std::uint32_t /*note*/) {
    const bool drawn = BitBlt(dc, to.x, to.y, to.width, to.height, source, from.x, from.y, SRCAND) &&
                       BitBlt(dc, to.x, to.y, to.width, to.height, source, from.x, from.y + sprites, SRCPAINT);
    return drawn ? DrawResult{} : LastError();
  };
  return sheet_.Draw(batch, paint, blit);
}

}  // namespace fontbake::gdi
