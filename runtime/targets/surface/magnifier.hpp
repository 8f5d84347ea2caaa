// Spans are enlarged here by a whole-number scale.
#pragma once

#include <algorithm>

#include "span_font.hpp"

namespace fontbake::surface {

// Repeats each pixel of a span `scale` times, which makes `scale` parts of eight pixels.
class Magnifier {
 public:
  explicit Magnifier(int scale) : scale_(scale), reciprocal_(scale == 1 ? 65536 : 65536 / scale + 1) {}

  Eight Part(Eight span, int part) const {
    if (scale_ == 1) return span;
    Eight rest = span >> 8 * SourceOf(kSpanPixels * part);
    // Each source pixel overwrites the part from where it begins.
    constexpr Eight kEachByte = 0x0101010101010101;
    Eight out = (rest & 255) * kEachByte;
    for (int at = (SourceOf(kSpanPixels * part) + 1) * scale_ - kSpanPixels * part; at < kSpanPixels; at += scale_) {
      out ^= ((rest ^ rest >> 8) & 255) * kEachByte << 8 * at;
      rest >>= 8;
    }
    return out;
  }

  SpanColors Part(const SpanColors& colors, int part) const {
    SpanColors out;
    for (int plane = 0; plane < 3; ++plane) Store(Part(Load(colors.planes[plane]), part), out.planes[plane]);
    return out;
  }

 private:
  int SourceOf(int pixel) const { return pixel * reciprocal_ >> 16; }

  int scale_;
  int reciprocal_;  // This is exact for the 512 pixels that a span can become.
};

// Calls visit(coverage, colors, x, y) for each span that a prepared ink has at a scale, as far as it reaches into
// `area`. `colors` means nothing for a white ink.
template <class Visit>
void ForEachScaledSpan(const SpanFont& font, InkIndex index, Size scale, Point pen, Rect area, Visit visit) {
  const SpanInk ink = font.inks()[index];
  const Magnifier magnifier(scale.width);
  SpanColors colors{};
  for (std::size_t s = ink.first; s < ink.first + ink.count; ++s) {
    const Point at{pen.x + font.sources()[s].x * scale.width, pen.y + font.sources()[s].y * scale.height};
    const int top = std::max(at.y, area.y), bottom = std::min(at.y + scale.height, area.bottom());
    for (int part = 0; part < scale.width && top < bottom; ++part) {
      const int x = at.x + kSpanPixels * part;
      const Eight coverage = magnifier.Part(Load(font.sources()[s].coverage), part);
      if (coverage == 0 || x >= area.right() || x + kSpanPixels <= area.x) continue;
      if (ink.kind != InkKind::White) colors = magnifier.Part(font.colors()[s], part);
      for (int y = top; y < bottom; ++y) visit(coverage, colors, x, y);
    }
  }
}

}  // namespace fontbake::surface
