#include "recut.hpp"

#include <algorithm>
#include <cstring>

#include <fontbake/limits.hpp>

namespace fontbake::surface {
namespace {

// Eight pixels of a row magnified `scale` times, from its pixel `first` on.
void Magnify(const std::uint8_t* row, int scale, int first, std::uint8_t* out) {
  if (scale == 1) {
    std::memcpy(out, row, kSpanPixels);
  } else if (scale == 2) {
    std::uint32_t half;
    std::memcpy(&half, row + first / 2, sizeof half);
    std::uint64_t spread = (half | std::uint64_t{half} << 16) & 0x0000FFFF0000FFFF;
    spread = ((spread | spread << 8) & 0x00FF00FF00FF00FF) * 257;
    std::memcpy(out, &spread, kSpanPixels);
  } else {
    const int reciprocal = 65536 / scale + 1;  // Exact for the 512 pixels that a span can become.
    for (int i = 0; i < kSpanPixels; ++i) out[i] = row[(first + i) * reciprocal >> 16];
  }
}

bool IsBlank(const Span& span) {
  std::uint64_t coverage;
  std::memcpy(&coverage, span.coverage, kSpanPixels);
  return coverage == 0;
}

// Gathers one glyph's spans and paints them in runs. Coordinates are from the clip rectangle's top left.
class RunBuffer {
 public:
  RunBuffer(const Canvas& canvas, InkKind kind, const Color& color, const Painter& painter, IndexedMode mode)
      : canvas_(canvas), painter_(painter), mode_(mode), run_{nullptr, spans_, colors_, 0, &color, kind} {}

  // One span, on each of the rows from `top` to before `bottom`, which are inside the clip rectangle.
  void Add(Span span, const SpanColors& colors, int x, int top, int bottom) {
    const Stride stride = canvas_.font.stride();
    if (x < 0 || x + kSpanPixels > canvas_.clip.width) {
      span.offset = x * stride.bytes_per_pixel;
      for (int y = top; y < bottom; ++y) {
        painter_.paint_part({RowAt(y), &span, &colors, 1, run_.color, run_.kind}, std::max(0, -x),
                            std::min(kSpanPixels, canvas_.clip.width - x), mode_);
      }
      return;
    }
    // Rows only go down, and a run ends before its offsets could pass 32 bits.
    if (run_.count + (bottom - top) > kCapacity || bottom - top_ > kMaxGlyphSide) Flush();
    if (run_.count == 0) top_ = top;
    std::size_t count = run_.count;
    for (int y = top; y < bottom; ++y, ++count) {
      span.offset = static_cast<std::int32_t>(stride.OffsetOf(x, y - top_));
      spans_[count] = span;
      if (run_.kind != InkKind::White) colors_[count] = colors;
    }
    run_.count = count;
  }

  void Flush() {
    if (run_.count == 0) return;
    spans_[run_.count] = spans_[run_.count - 1];
    if (run_.kind != InkKind::White) colors_[run_.count] = colors_[run_.count - 1];
    run_.origin = RowAt(top_);
    painter_.paint_run(run_, mode_);
    run_.count = 0;
  }

 private:
  static constexpr std::size_t kCapacity = 2 * kMaxScale;

  std::uint8_t* RowAt(int y) const { return canvas_.At(canvas_.clip.x, canvas_.clip.y + y); }

  const Canvas& canvas_;
  const Painter& painter_;
  IndexedMode mode_;
  int top_ = 0;  // The row that offsets count from.
  Span spans_[kCapacity + 1];
  SpanColors colors_[kCapacity + 1];
  SpanRun run_;
};

}  // namespace

void PaintRecut(const Canvas& canvas, const PlacedGlyph& glyph, Size scale, const Painter& painter, IndexedMode mode) {
  const SpanFont& font = canvas.font;
  const SpanInk ink = font.inks()[glyph.ink];
  const InkKind kind = ink.kind;
  const Rect clip = canvas.clip;
  const int left = glyph.x - clip.x, top = glyph.y - clip.y;
  RunBuffer buffer(canvas, kind, glyph.color, painter, mode);
  SpanColors colors{};
  for (std::size_t s = ink.first; s < ink.first + ink.count; ++s) {
    const SpanPlace place = font.places()[s];
    const int y = top + place.y * scale.height;
    if (y >= clip.height) break;
    if (y + scale.height <= 0) continue;
    for (int first = 0; first < kSpanPixels * scale.width; first += kSpanPixels) {
      const int x = left + place.x * scale.width + first;
      Span span;
      Magnify(font.spans()[s].coverage, scale.width, first, span.coverage);
      if (x >= clip.width || x + kSpanPixels <= 0 || IsBlank(span)) continue;
      for (int plane = 0; kind != InkKind::White && plane < 3; ++plane) {
        Magnify(font.colors()[s].planes[plane], scale.width, first, colors.planes[plane]);
      }
      buffer.Add(span, colors, x, std::max(y, 0), std::min(y + scale.height, clip.height));
    }
  }
  buffer.Flush();
}

}  // namespace fontbake::surface
