// To prepare a font for blending, each glyph's ink is covered by spans of eight pixels, so that one flat loop draws it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include <fontbake/target.hpp>

#include "weight.hpp"

namespace fontbake::surface {

inline constexpr int kSpanPixels = 8;
// A kernel reads this many spans before it writes any, so those of one group must not overlap.
inline constexpr std::size_t kGroupSpans = 4;
// A span's offset has 32 bits, which limits how far it can be from the pen.
inline constexpr int kMaxRowsFromPen = 8000;

// This holds a span's eight bytes of coverage or of one colour, with the first in the low bits.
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
  std::int16_t coverage(int i) const { return static_cast<std::int16_t>(weights[i] >> 7); }

  Weight weights[kSpanPixels];
  std::int32_t offset;  // This counts bytes from the pen, on the line's top row.
};

// Returns how many blank spans stand before the first of `count`, to make whole groups.
constexpr std::size_t PaddingOf(std::size_t count) { return (0 - count) % kGroupSpans; }

// Writes the blank spans that make whole groups. They lie on the first span, which a kernel writes after them.
inline void PadInFront(Span* first, std::size_t count) {
  for (Span* blank = first - PaddingOf(count); blank != first; ++blank) *blank = {{}, first->offset};
}

struct SpanColors {
  std::uint8_t planes[3][kSpanPixels];  // The planes are red, green, blue.
};

// A span is made anew from this for another scale or clip rectangle.
struct SpanSource {
  std::uint8_t coverage[kSpanPixels];
  std::int16_t x, y;  // These count from the pen and the line's top.
};

// An extent holds the pixels that spans touch, from the pen and the line's top. That is up to 7 columns more than they
// ink.
struct Extent {
  std::int16_t left, top, right, bottom;
};

// One ink's spans never overlap, and are in reading order. All members are zero until the ink is cut.
struct SpanInk {
  std::uint32_t first;  // The padding lies before this span.
  std::uint32_t count;
  Extent extent;
  InkKind kind;
};

// This is what a list of groups needs of an ink. Only a white ink that is cut, or an empty one, can be listed. Any
// other reaches past every clip rectangle, which saves the hottest loop a test.
struct ListedInk {
  std::int32_t left = 0, right = kMaxCoordinate;  // The spans lie between these columns, from the pen.
  std::uint32_t first_byte = 0;                   // The first group starts here, among the font's spans.
  std::uint32_t groups = 0;
};

// A stride says how a surface turns a pixel's place into bytes.
struct Stride {
  std::ptrdiff_t pitch = 0;
  int bytes_per_pixel = 0;

  bool operator==(const Stride& other) const {
    return pitch == other.pitch && bytes_per_pixel == other.bytes_per_pixel;
  }
  std::ptrdiff_t OffsetOf(int x, int y) const { return y * pitch + x * bytes_per_pixel; }
};

// Inks are cut when they are first drawn. All are forgotten when the stride changes or the memory is full, so neither
// time nor memory grows with the glyphs that a game does not show.
class SpanFont {
 public:
  explicit SpanFont(const Font& font);

  void SetStride(Stride stride) {
    if (stride == stride_) return;
    stride_ = stride;
    Forget();
  }

  // After this, Cut does not allocate. It also cuts every ink, if all of them fit.
  void Prepare(const Font& font);
  // Cuts an ink that is not yet cut. That may move or forget all other spans.
  void Cut(const Font& font, InkIndex index);

  const Stride& stride() const { return stride_; }
  const SpanInk* inks() const { return inks_.data(); }
  const ListedInk* listed_inks() const { return listed_inks_.data(); }
  const Span* spans() const { return spans_.data(); }
  const SpanSource* sources() const { return sources_.data(); }
  const SpanColors* colors() const { return colors_.data(); }  // Only a font with RGBA pages has colours.

 private:
  void Forget();
  void Resize(std::size_t size);
  int CutRow(const std::uint8_t* coverage, int width, Point start);
  void CopyColors(const Page& page, const Ink& ink, std::size_t first);

  Stride stride_;
  bool has_colors_ = false;
  std::size_t used_ = 0;  // This many are in use in `spans_`, `sources_` and `colors_`.
  std::vector<SpanInk> inks_;
  std::vector<ListedInk> listed_inks_;
  std::vector<InkIndex> cut_;
  std::vector<Span> spans_;
  std::vector<SpanSource> sources_;
  std::vector<SpanColors> colors_;
};

}  // namespace fontbake::surface
