// A font prepared for blending: each glyph's ink covered by spans of eight pixels, so that one flat loop draws it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include <fontbake/font.hpp>

#include "weight.hpp"

namespace fontbake::surface {

inline constexpr int kSpanPixels = 8;
// After the last of a font's spans there are this many more, for a kernel to look ahead.
inline constexpr int kSpareSpans = 12;
// A span's offset has 32 bits.
inline constexpr int kMaxRowsFromPen = 8000;

// A span's eight bytes of coverage or of one colour, the first in the low bits.
using Eight = std::uint64_t;

inline Eight Load(const std::uint8_t* bytes) {
  Eight eight;
  std::memcpy(&eight, bytes, sizeof eight);
  return eight;
}

inline void Store(Eight eight, std::uint8_t* bytes) { std::memcpy(bytes, &eight, sizeof eight); }

struct Span {
  void SetCoverage(Eight coverage) {
    for (int i = 0; i < kSpanPixels; ++i) weights[i] = kWeights[coverage >> 8 * i & 255];
  }
  std::uint8_t coverage(int i) const { return static_cast<std::uint8_t>(weights[i] >> 7); }

  Weight weights[kSpanPixels];
  std::int32_t offset;  // Bytes from the pen, on the line's top row.
};

struct SpanColors {
  std::uint8_t planes[3][kSpanPixels];  // Red, green, blue.
};

// What a span is made from, to make it anew for another pitch, scale or clip rectangle.
struct SpanSource {
  std::uint8_t coverage[kSpanPixels];
  std::int16_t x, y;  // From the pen and the line's top.
};

// The pixels that spans touch, from the pen and the line's top. That is up to 7 columns more than they ink.
struct Extent {
  std::int16_t left, top, right, bottom;
};

// One ink's spans, which never overlap and are in reading order. All zeros until it is prepared.
struct SpanInk {
  std::uint32_t first;
  std::uint32_t count;
  Extent extent;
  InkKind kind;
  bool is_white;  // And prepared: one test in the hottest loop.
};

// How a surface turns a pixel's place into bytes.
struct Stride {
  std::ptrdiff_t pitch = 0;
  int bytes_per_pixel = 0;

  bool operator==(const Stride& other) const {
    return pitch == other.pitch && bytes_per_pixel == other.bytes_per_pixel;
  }
  std::ptrdiff_t OffsetOf(int x, int y) const { return y * pitch + x * bytes_per_pixel; }
};

class SpanFont {
 public:
  explicit SpanFont(const Font& font);

  // Brings the offsets up to date for another surface. Does not allocate.
  void SetStride(Stride stride) {
    if (!(stride == stride_)) Restride(stride);
  }

  // Cuts an ink into spans, unless that has been done. It may move all spans in memory.
  const SpanInk& Prepare(const Font& font, InkIndex index);

  const Stride& stride() const { return stride_; }
  const Extent& extent() const { return extent_; }  // Of all that is prepared.
  const SpanInk* inks() const { return inks_.data(); }
  const Span* spans() const { return spans_.data(); }
  const SpanSource* sources() const { return sources_.data(); }
  const SpanColors* colors() const { return colors_.data(); }  // Beside the spans, in a font that has RGBA pages.

 private:
  void Restride(Stride stride);
  void MakeRoom(std::size_t more);
  int CutRow(const std::uint8_t* coverage, int width, Point start);
  void CopyColors(const Page& page, const Ink& ink, std::size_t first);

  Stride stride_;
  Extent extent_{};
  bool has_colors_ = false;
  std::size_t used_ = 0;  // Of the three arrays of spans.
  std::vector<SpanInk> inks_;
  std::vector<Span> spans_;
  std::vector<SpanSource> sources_;
  std::vector<SpanColors> colors_;
};

}  // namespace fontbake::surface
