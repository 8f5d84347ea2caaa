#include "recut.hpp"

#include <algorithm>

#include <fontbake/limits.hpp>

#include "magnifier.hpp"

namespace fontbake::surface {
namespace {

// Gathers spans of one glyph that do not overlap, to paint them as one run.
class RunBuffer {
 public:
  RunBuffer(const SpanCanvas& canvas, const SpanRun& glyph, const Painter& painter, IndexedMode mode)
      : canvas_(canvas), glyph_(glyph), painter_(painter), mode_(mode) {}

  // The span is moved right by `shift`, and its pixels back by as much.
  void Add(Eight coverage, const SpanColors& colors, int x, int y, int shift) {
    const auto moved = [shift](Eight eight) { return shift >= 0 ? eight >> 8 * shift : eight << -8 * shift; };
    if (end_ == kCapacity || y - top_ > kMaxGlyphSide) Flush();
    if (end_ == kFirst) top_ = y;
    spans_[end_].SetCoverage(moved(coverage));
    spans_[end_].offset =
        static_cast<std::int32_t>(canvas_.font.stride().OffsetOf(x + shift - canvas_.clip.x, y - top_));
    for (int plane = 0; glyph_.kind != InkKind::White && plane < 3; ++plane) {
      Store(moved(Load(colors.planes[plane])), colors_[end_].planes[plane]);
    }
    ++end_;
  }

  void Flush() {
    const std::size_t count = std::exchange(end_, kFirst) - kFirst;
    if (count == 0) return;
    PadInFront(spans_ + kFirst, count);
    if (glyph_.kind != InkKind::White) std::fill_n(colors_, kFirst, SpanColors{});
    painter_.paint_run(
        {canvas_.At(canvas_.clip.x, top_), spans_ + kFirst, colors_ + kFirst, count, glyph_.color, glyph_.kind}, mode_);
  }

 private:
  static constexpr std::size_t kFirst = kGroupSpans - 1, kCapacity = kFirst + 32;

  const SpanCanvas& canvas_;
  const SpanRun& glyph_;
  const Painter& painter_;
  IndexedMode mode_;
  int top_ = 0;  // The offsets count from this row. A run ends before they could pass 32 bits.
  std::size_t end_ = kFirst;
  Span spans_[kCapacity];
  SpanColors colors_[kCapacity];
};

// A glyph at scale 1 that only the clip's top or bottom cuts keeps its spans: it is a shorter run of them.
void PaintRows(const SpanCanvas& canvas, const PlacedGlyph& glyph, const Painter& painter, IndexedMode mode) {
  const SpanRun whole = canvas.RunOf(glyph);
  const SpanSource* const sources = canvas.font.sources() + canvas.font.inks()[glyph.ink].first;
  std::size_t first = 0, end = 0;
  for (std::size_t s = 0; s < whole.count; ++s) {
    first += glyph.y + sources[s].y < canvas.clip.y ? 1 : 0;
    end += glyph.y + sources[s].y < canvas.clip.bottom() ? 1 : 0;
  }
  const bool has_colors = whole.colors != nullptr;
  const auto paint = [&](const Span* spans, const SpanColors* colors, std::size_t count) {
    if (count != 0) painter.paint_run({whole.origin, spans, colors, count, whole.color, whole.kind}, mode);
  };
  // The spans that do not fill a group are copied, to get padding in front.
  const std::size_t odd = (end - first) % kGroupSpans;
  if (odd != 0) {
    Span spans[2 * kGroupSpans];
    SpanColors colors[2 * kGroupSpans];
    std::copy_n(whole.spans + first, odd, spans + kGroupSpans);
    PadInFront(spans + kGroupSpans, odd);
    if (has_colors) std::copy_n(whole.colors + first, odd, std::fill_n(colors, kGroupSpans, SpanColors{}));
    paint(spans + kGroupSpans, colors + kGroupSpans, odd);
  }
  paint(whole.spans + first + odd, has_colors ? whole.colors + first + odd : nullptr, end - first - odd);
}

}  // namespace

void PaintRecut(const SpanCanvas& canvas, const PlacedGlyph& glyph, Size scale, const Painter& painter,
                IndexedMode mode) {
  const Extent extent = canvas.font.inks()[glyph.ink].extent;
  if (scale == Size{1, 1} && glyph.x + extent.left >= canvas.clip.x && glyph.x + extent.right <= canvas.clip.right()) {
    return PaintRows(canvas, glyph, painter, mode);
  }
  const Rect clip = canvas.clip;
  const SpanRun run{nullptr, nullptr,      nullptr,
                    1,       &glyph.color, canvas.batch.Treatment(canvas.font.inks()[glyph.ink].kind)};
  // A span that crosses an edge is moved inside. It may then overlap a neighbour, so each edge has a buffer of its own.
  RunBuffer buffers[] = {{canvas, run, painter, mode}, {canvas, run, painter, mode}, {canvas, run, painter, mode}};
  ForEachScaledSpan(canvas.font, glyph.ink, scale, {glyph.x, glyph.y}, clip,
                    [&](Eight coverage, const SpanColors& colors, int x, int y) {
                      if (clip.width >= kSpanPixels) {
                        const int shift = std::clamp(x, clip.x, clip.right() - kSpanPixels) - x;
                        return buffers[(shift > 0 ? 1 : 0) + (shift < 0 ? 2 : 0)].Add(coverage, colors, x, y, shift);
                      }
                      const Rect shown = Intersect({x, y, kSpanPixels, 1}, clip);
                      Span span{{}, (x - shown.x) * canvas.font.stride().bytes_per_pixel};
                      span.SetCoverage(coverage);
                      painter.paint_part({canvas.At(shown.x, y), &span, &colors, 1, run.color, run.kind}, shown.x - x,
                                         shown.right() - x, mode);
                    });
  for (RunBuffer& buffer : buffers) buffer.Flush();
}

}  // namespace fontbake::surface
