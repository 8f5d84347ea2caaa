// One font's glyphs on a DIB section of ours, and the blits from there to a DC.
#pragma once

#include "../blit_cache.hpp"
#include "dc.hpp"

namespace fontbake::gdi {

// Use one Blitter for one of the two ways only.
class Blitter {
 public:
  explicit Blitter(const Font& font) : sheet_(font) {}

  DrawResult PrepareBlend();
  DrawResult Blend(HDC dc, const GlyphBatch& batch);

  // Raster operations act on pixel values and not on colours, so `format` is that of the DC's DIB: then GDI converts
  // nothing, and a mask of all ones keeps every bit.
  DrawResult PrepareMaskAndSprite(const DibFormat& format);
  DrawResult MaskAndSprite(HDC dc, const DibFormat& format, const GlyphBatch& batch);

 private:
  // An empty bitmap with room for `layers` sheets, each under the last.
  DrawResult Create(const DibFormat& format, int layers);
  void Put(int x, int y, std::uint32_t value);

  blit::BlitCache sheet_;
  DibFormat format_;
  std::uint8_t* memory_ = nullptr;
  Owned<HBITMAP> bitmap_;
  Owned<HDC, DeleteMemoryDc> source_;  // Goes first: a bitmap cannot be deleted while it is selected.
};

}  // namespace fontbake::gdi
