// A Blitter keeps one font's glyphs on its own DIB section, and blits them from there to a DC.
#pragma once

#include "../blit_cache.hpp"
#include "dc.hpp"

namespace fontbake::gdi {

// Use each Blitter either for blending or for mask and sprite, and never for both.
class Blitter {
 public:
  explicit Blitter(const Font& font) : sheet_(font) {}

  DrawResult PrepareBlend();
  DrawResult Blend(HDC dc, const GlyphBatch& batch);

  // `format` must be that of the DC's DIB, because raster operations act on pixel values and not on colours. GDI then
  // converts nothing, and a mask of all ones keeps every bit.
  DrawResult PrepareMaskAndSprite(const DibFormat& format);
  DrawResult MaskAndSprite(HDC dc, const DibFormat& format, const GlyphBatch& batch);

 private:
  // Creates an empty bitmap with room for `layers` sheets, one below the other.
  DrawResult Create(const DibFormat& format, int layers);
  void Put(int x, int y, std::uint32_t value);

  blit::BlitCache sheet_;
  DibFormat format_;
  std::uint8_t* memory_ = nullptr;
  Owned<HBITMAP> bitmap_;
  // The DC is destroyed first, because a bitmap cannot be deleted while it is selected.
  Owned<HDC, DeleteMemoryDc> source_;
};

}  // namespace fontbake::gdi
