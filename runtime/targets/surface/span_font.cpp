#include "span_font.hpp"

#include <algorithm>
#include <cstring>

#include <fontbake/limits.hpp>

namespace fontbake::surface {

SpanFont::SpanFont(const Font& font) : inks_(font.ink_count()) {
  for (const Page& page : font.pages()) has_colors_ = has_colors_ || page.kind == PixelKind::Rgba;
}

void SpanFont::Restride(Stride stride) {
  stride_ = stride;
  for (std::size_t i = 0; i < used_; ++i) {
    spans_[i].offset = static_cast<std::int32_t>(stride.OffsetOf(sources_[i].x, sources_[i].y));
  }
}

void SpanFont::MakeRoom(std::size_t more) {
  if (used_ + more <= spans_.size()) return;
  const std::size_t size = std::max<std::size_t>({used_ + more, spans_.size() * 3 / 2, 1024});
  spans_.resize(size);
  sources_.resize(size);
  if (has_colors_) colors_.resize(size);
}

// `coverage` has a span's worth of zeros after `width`. Returns the column after the last span.
int SpanFont::CutRow(const std::uint8_t* coverage, int width, Point start) {
  int reach = 0;
  for (int x = 0; x < width;) {
    if (coverage[x] == 0) {
      ++x;
      continue;
    }
    // Within the ink's box if it can be, so that a glyph close to the clip's edge still takes the fast way.
    x = std::max(reach, std::min(x, width - kSpanPixels));
    Span& span = spans_[used_];
    span.SetCoverage(Load(coverage + x));
    Store(Load(coverage + x), sources_[used_].coverage);
    span.offset = static_cast<std::int32_t>(stride_.OffsetOf(start.x + x, start.y));
    sources_[used_].x = static_cast<std::int16_t>(start.x + x);
    sources_[used_++].y = static_cast<std::int16_t>(start.y);
    reach = x += kSpanPixels;
  }
  return reach;
}

void SpanFont::CopyColors(const Page& page, const Ink& ink, std::size_t first) {
  const Rect rect = ink.rect;
  for (std::size_t span = first; span < used_; ++span) {
    const Point place{sources_[span].x - ink.offset.x, sources_[span].y - ink.offset.y};
    const std::uint8_t* pixel = page.at(rect.x + place.x, rect.y + place.y);
    for (int i = 0; i < std::min(kSpanPixels, rect.width - place.x); ++i, pixel += 4) {
      for (int plane = 0; plane < 3; ++plane) colors_[span].planes[plane][i] = pixel[plane];
    }
  }
}

const SpanInk& SpanFont::Prepare(const Font& font, InkIndex index) {
  SpanInk& prepared = inks_[index];
  const Ink& ink = font.ink(index);
  if (prepared.count != 0 || ink.rect.empty()) return prepared;

  const Page& page = font.pages()[ink.page];
  const Rect rect = ink.rect;
  MakeRoom(static_cast<std::size_t>(rect.width + kSpanPixels - 1) / kSpanPixels * rect.height + 1 + kSpareSpans);
  const std::size_t first = used_;
  std::uint8_t row[kMaxGlyphSide + kSpanPixels];
  std::memset(row + rect.width, 0, kSpanPixels);
  int reach = 0;
  for (int y = 0; y < rect.height; ++y) {
    const std::uint8_t* source = page.at(rect.x, rect.y + y);
    if (page.kind == PixelKind::Coverage) {
      std::memcpy(row, source, rect.width);
    } else {
      for (int x = 0; x < rect.width; ++x) row[x] = source[4 * x + 3];
    }
    reach = std::max(reach, CutRow(row, rect.width, {ink.offset.x, ink.offset.y + y}));
  }
  const auto narrow = [](int value) { return static_cast<std::int16_t>(value); };
  const Extent extent{narrow(ink.offset.x), narrow(ink.offset.y), narrow(ink.offset.x + reach),
                      narrow(ink.offset.y + rect.height)};
  extent_ = {std::min(extent_.left, extent.left), std::min(extent_.top, extent.top),
             std::max(extent_.right, extent.right), std::max(extent_.bottom, extent.bottom)};
  prepared = {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(used_ - first), extent, ink.kind,
              ink.kind == InkKind::White};
  if (prepared.count % 2 == 1) {  // See SpanRun.
    spans_[used_] = spans_[used_ - 1];
    sources_[used_] = sources_[used_ - 1];
    ++used_;
  }
  if (ink.kind != InkKind::White) CopyColors(page, ink, first);
  return prepared;
}

}  // namespace fontbake::surface
