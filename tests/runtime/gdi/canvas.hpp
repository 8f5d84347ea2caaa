// The tests draw on a memory DC with a DIB section, and compare the pixels with those of the surface target.
#pragma once

#include <windows.h>

#include <cstring>

#include <fontbake/gdi.hpp>
#include <fontbake/text.hpp>

#include "tests/support/pixels.hpp"

namespace fontbake::test {

inline constexpr GdiMode kModes[] = {GdiMode::Blend, GdiMode::MaskAndSprite, GdiMode::Direct};
inline constexpr Size kSize{61, 37};  // At this size, rows need padding, and one row is the middle.
inline constexpr std::string_view kSample = "The quick brown fox\njumps over the lazy\ndog, 0123456789 times\nand more";

class Canvas {
 public:
  explicit Canvas(const Pixels& start, DibRows rows = DibRows::BottomUp, const std::vector<Color>& palette = {})
      : size_(start.size), format_(start.format), rows_(rows) {
    struct {
      BITMAPINFOHEADER header;
      DWORD table[256];
    } info{{sizeof(BITMAPINFOHEADER), size_.width, rows == DibRows::TopDown ? -size_.height : size_.height, 1,
            static_cast<WORD>(8 * BytesPerPixel(format_)), BI_RGB, 0, 0, 0, static_cast<DWORD>(palette.size()), 0},
           {0xF800, 0x7E0, 0x1F}};
    if (format_ == PixelFormat::Abgr8888) info = {info.header, {0xFF, 0xFF00, 0xFF0000}};
    if (format_ == PixelFormat::Abgr8888 || format_ == PixelFormat::Rgb565) info.header.biCompression = BI_BITFIELDS;
    for (std::size_t i = 0; i < palette.size(); ++i) info.table[i] = palette[i].argb() & 0xFFFFFF;
    bitmap_ = CreateDIBSection(nullptr, reinterpret_cast<BITMAPINFO*>(&info), DIB_RGB_COLORS, &memory_, nullptr, 0);
    REQUIRE(SelectObject(dc, bitmap_) != nullptr);
    for (int y = 0; y < size_.height; ++y) std::memcpy(Row(y), &start.bytes[y * start.pitch()], start.pitch());
  }
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  ~Canvas() {
    DeleteDC(dc);
    DeleteObject(bitmap_);
  }

  Pixels Read() const {
    GdiFlush();
    Pixels pixels(size_, format_);
    for (int y = 0; y < size_.height; ++y) std::memcpy(pixels.at(0, y), Row(y), pixels.pitch());
    return pixels;
  }

  HDC dc = CreateCompatibleDC(nullptr);

 private:
  char* Row(int y) const {
    const int pitch = (size_.width * BytesPerPixel(format_) + 3) & ~3;
    return static_cast<char*>(memory_) + pitch * (rows_ == DibRows::TopDown ? y : size_.height - 1 - y);
  }

  Size size_;
  PixelFormat format_;
  DibRows rows_;
  HBITMAP bitmap_;
  void* memory_ = nullptr;
};

struct Drawing {
  DrawResult On(Target& target) const { return Text(font, target, style).Render(at.x, at.y, text); }

  // MaskAndSprite draws as if the font had hard edges and the colours were opaque.
  Drawing Hardened() const {
    Drawing hard{Thresholded(font), text, at, style};
    hard.style.color.a = hard.style.outline_color.a = 255;
    return hard;
  }

  // Returns what the surface target draws inside `region`, whose rectangles must not overlap.
  Pixels Expected(GdiMode mode, Pixels pixels, const std::vector<Rect>& region = {kEverywhere},
                  const std::vector<Color>& palette = {}) const {
    Surface surface = pixels.surface();
    if (mode == GdiMode::Blend && surface.format == PixelFormat::Xrgb8888) surface.format = PixelFormat::Argb8888;
    SurfaceTarget target(surface);
    if (!palette.empty()) target.SetPalette(palette.data(), static_cast<int>(palette.size()));
    const Drawing drawing = mode == GdiMode::MaskAndSprite ? Hardened() : *this;
    for (const Rect& rect : region) {
      target.SetClip(rect);
      REQUIRE(drawing.On(target));
    }
    return pixels;
  }

  Font font;
  std::string text{kSample};
  Point at{-3, -4};
  Style style{{250, 140, 30}};
};

inline int Tolerance(GdiMode mode) { return mode == GdiMode::Blend ? 2 : 0; }

}  // namespace fontbake::test
