#include "recut.hpp"

#include <algorithm>

#include <fontbake/limits.hpp>

#include "magnifier.hpp"

namespace fontbake::surface {
namespace {

// Gathers what the clip rectangle shows of one glyph's spans, and paints it in runs.
class RunBuffer {
 public:
  RunBuffer(const SpanCanvas& canvas, const PlacedGlyph& glyph, const Painter& painter, IndexedMode mode)
      : canvas_(canvas),
        clip_(canvas.clip),
        painter_(painter),
        mode_(mode),
        color_(glyph.color),
        kind_(canvas.batch.Treatment(canvas.font.inks()[glyph.ink].kind)) {}

  // A span on a row that is inside the clip rectangle.
  void Add(Eight coverage, const SpanColors& colors, int x, int y) {
    if (clip_.width < kSpanPixels) return PaintNarrow(coverage, colors, x, y);
    // One that crosses an edge is moved inside, and its pixels back the other way.
    const int shift = std::clamp(x, clip_.x, clip_.right() - kSpanPixels) - x;
    const auto moved = [shift](Eight eight) { return shift >= 0 ? eight >> 8 * shift : eight << -8 * shift; };
    x += shift;
    if (count_ >= kCapacity || y - top_ > kMaxGlyphSide) Flush();
    if (count_ == 0) top_ = y;
    // It may then overlap a neighbour, so it takes a pair of places to itself: a kernel must not take both at once.
    if (shift != 0 && count_ % 2 == 1) CompletePair();
    spans_[count_].SetCoverage(moved(coverage));
    spans_[count_].offset = static_cast<std::int32_t>(canvas_.font.stride().OffsetOf(x - clip_.x, y - top_));
    for (int plane = 0; kind_ != InkKind::White && plane < 3; ++plane)
      Store(moved(Load(colors.planes[plane])), colors_[count_].planes[plane]);
    ++count_;
    if (shift != 0) CompletePair();
  }

  void Flush() {
    if (count_ == 0) return;
    RepeatLast();
    painter_.paint_run({canvas_.At(clip_.x, top_), spans_, colors_, std::exchange(count_, 0), &color_, kind_}, mode_);
  }

 private:
  static constexpr std::size_t kCapacity = 128;

  void RepeatLast() {
    spans_[count_] = spans_[count_ - 1];
    if (kind_ != InkKind::White) colors_[count_] = colors_[count_ - 1];
  }

  // Puts a blank span in the same place before the last one. A kernel writes a pair in order.
  void CompletePair() {
    RepeatLast();
    spans_[count_++ - 1].SetCoverage(0);
  }

  void PaintNarrow(Eight coverage, const SpanColors& colors, int x, int y) {
    const Rect shown = Intersect({x, y, kSpanPixels, 1}, clip_);
    Span span{{}, (x - shown.x) * canvas_.font.stride().bytes_per_pixel};
    span.SetCoverage(coverage);
    painter_.paint_part({canvas_.At(shown.x, y), &span, &colors, 1, &color_, kind_}, shown.x - x, shown.right() - x,
                        mode_);
  }

  const SpanCanvas& canvas_;
  const Rect clip_;
  const Painter& painter_;
  IndexedMode mode_;
  const Color& color_;
  InkKind kind_;
  int top_ = 0;  // The row that the offsets count from. A run ends before they could pass 32 bits.

  std::size_t count_ = 0;
  Span spans_[kCapacity + 3];
  SpanColors colors_[kCapacity + 3];
};

// A glyph at scale 1 that only the clip's top or bottom cuts keeps its spans: it is a shorter run of them.
void PaintRows(const SpanCanvas& canvas, const PlacedGlyph& glyph, const Painter& painter, IndexedMode mode) {
  SpanRun run = canvas.RunOf(glyph);
  const SpanSource* const sources = canvas.font.sources() + canvas.font.inks()[glyph.ink].first;
  const auto count_above = [&](int y) -> std::size_t {
    return std::count_if(sources, sources + run.count,
                         [row = y - glyph.y](const SpanSource& span) { return span.y < row; });
  };
  const std::size_t first = count_above(canvas.clip.y), end = count_above(canvas.clip.bottom());
  const bool has_colors = run.colors != nullptr;
  if ((end - first) % 2 == 1) {
    const Span last[2] = {run.spans[end - 1], run.spans[end - 1]};
    SpanColors colors[2];
    if (has_colors) colors[0] = colors[1] = run.colors[end - 1];
    painter.paint_run({run.origin, last, colors, 1, run.color, run.kind}, mode);
  }
  run.spans += first;
  if (has_colors) run.colors += first;
  run.count = (end - first) / 2 * 2;
  if (run.count > 0) painter.paint_run(run, mode);
}

}  // namespace

void PaintRecut(const SpanCanvas& canvas, const PlacedGlyph& glyph, Size scale, const Painter& painter,
                IndexedMode mode) {
  const Extent extent = canvas.font.inks()[glyph.ink].extent;
  if (scale == Size{1, 1} && glyph.x + extent.left >= canvas.clip.x && glyph.x + extent.right <= canvas.clip.right()) {
    return PaintRows(canvas, glyph, painter, mode);
  }
  RunBuffer buffer(canvas, glyph, painter, mode);
  ForEachScaledSpan(
      canvas.font, glyph.ink, scale, {glyph.x, glyph.y}, canvas.clip,
      [&buffer](Eight coverage, const SpanColors& colors, int x, int y) { buffer.Add(coverage, colors, x, y); });
  buffer.Flush();
}

}  // namespace fontbake::surface
