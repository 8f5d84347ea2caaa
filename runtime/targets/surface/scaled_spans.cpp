#include "scaled_spans.hpp"

#include <iterator>

#include "magnifier.hpp"

namespace fontbake::surface {

bool ScaledSpans::Paint(const SpanCanvas& canvas, const PlacedGlyph& glyph, Size scale, const Painter& painter,
                        IndexedMode mode) {
  const SpanInk& ink = canvas.font.inks()[glyph.ink];
  const Rect reach{ink.extent.left * scale.width, ink.extent.top * scale.height,
                   (ink.extent.right - ink.extent.left) * scale.width,
                   (ink.extent.bottom - ink.extent.top) * scale.height};
  const Rect placed{glyph.x + reach.x, glyph.y + reach.y, reach.width, reach.height};
  const std::uint32_t most = ink.count * scale.width * scale.height + kGroupSpans - 1;
  const bool offsets_fit = reach.y >= -kMaxRowsFromPen && reach.bottom() <= kMaxRowsFromPen;
  if (most > kCapacity / 8 || !offsets_fit || !(Intersect(placed, canvas.clip) == placed)) return false;

  const std::uint32_t scale_key = (scale.width - 1U) << 6 | (scale.height - 1U), key = scale_key << 20 | glyph.ink;
  Entry& entry = entries_[(glyph.ink + scale_key * 97) % std::size(entries_)];
  if (!(stride_ == canvas.font.stride()) || (entry.key != key && used_ + most > kCapacity)) {
    std::fill(std::begin(entries_), std::end(entries_), Entry{});
    stride_ = canvas.font.stride();
    used_ = 0;
  }
  if (entry.key != key) {
    entry.key = key;
    Cut(canvas.font, glyph.ink, scale, entry);
  }
  painter.paint_run({canvas.At(glyph.x, glyph.y), spans_ + entry.first, colors_ + entry.first, entry.count,
                     &glyph.color, canvas.batch.Treatment(ink.kind)},
                    mode);
  return true;
}

void ScaledSpans::Cut(const SpanFont& font, InkIndex ink, Size scale, Entry& entry) {
  const bool has_colors = font.inks()[ink].kind != InkKind::White;
  entry.first = used_ += kGroupSpans - 1;
  ForEachScaledSpan(font, ink, scale, {}, kEverywhere, [&](Eight coverage, const SpanColors& colors, int x, int y) {
    spans_[used_].SetCoverage(coverage);
    spans_[used_].offset = static_cast<std::int32_t>(stride_.OffsetOf(x, y));
    if (has_colors) colors_[used_] = colors;
    ++used_;
  });
  entry.count = used_ - entry.first;
  if (entry.count != 0) PadInFront(spans_ + entry.first, entry.count);
}

}  // namespace fontbake::surface
