#include "span_font.hpp"

#include <algorithm>
#include <cstring>

#include <fontbake/limits.hpp>

namespace fontbake::surface {

namespace {

// This is enough for about 5,000 ideographs of 32 px, in 17 MB, and for the largest glyph alone.
constexpr std::size_t kMostSpans = std::size_t{kMaxGlyphSide} * kMaxGlyphSide / kSpanPixels + 2 * kGroupSpans;

std::size_t RoomFor(const Ink& ink) {
  if (ink.rect.empty()) return 0;
  return static_cast<std::size_t>(ink.rect.width + kSpanPixels - 1) / kSpanPixels * ink.rect.height + kGroupSpans - 1;
}

}  // namespace

SpanFont::SpanFont(const Font& font) : inks_(font.ink_count()), listed_inks_(inks_.size()) {
  for (InkIndex index = 0; index < inks_.size(); ++index) {
    if (font.ink(index).rect.empty()) listed_inks_[index].right = 0;
  }
  cut_.reserve(inks_.size());
  for (const Page& page : font.pages()) has_colors_ = has_colors_ || page.kind == PixelKind::Rgba;
}

void SpanFont::Forget() {
  used_ = 0;
  for (const InkIndex index : cut_) {
    inks_[index] = {};
    listed_inks_[index] = {};
  }
  cut_.clear();
}

void SpanFont::Resize(std::size_t size) {
  spans_.resize(size);
  sources_.resize(size);
  if (has_colors_) colors_.resize(size);
}

void SpanFont::Prepare(const Font& font) {
  std::size_t room = 0;
  for (InkIndex index = 0; index < inks_.size() && room <= kMostSpans; ++index) room += RoomFor(font.ink(index));
  Resize(std::max(spans_.size(), std::min(room, kMostSpans)));
  for (InkIndex index = 0; index < inks_.size() && room <= kMostSpans; ++index) {
    if (inks_[index].count == 0 && !font.ink(index).rect.empty()) Cut(font, index);
  }
}

// `coverage` has a span's worth of zeros after `width`. Returns the column after the last span.
int SpanFont::CutRow(const std::uint8_t* coverage, int width, Point start) {
  int reach = 0;
  for (int x = 0; x < width;) {
    if (coverage[x] == 0) {
      ++x;
      continue;
    }
    // A span stays within the ink's box if it can, so that a glyph close to the clip's edge still takes the fast way.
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

void SpanFont::Cut(const Font& font, InkIndex index) {
  const Ink& ink = font.ink(index);
  const Page& page = font.pages()[ink.page];
  const Rect rect = ink.rect;
  if (used_ + RoomFor(ink) > kMostSpans) Forget();
  if (const std::size_t needed = used_ + RoomFor(ink); needed > spans_.size()) {
    Resize(std::min(std::max<std::size_t>({needed, spans_.size() * 2, 1024}), kMostSpans));
  }
  // The padding is known only after the cut, so there is room for the most.
  const std::size_t first = used_ += kGroupSpans - 1;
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
  const std::size_t count = used_ - first;
  inks_[index] = {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(count), extent, ink.kind};
  cut_.push_back(index);
  if (count != 0) PadInFront(&spans_[first], count);
  if (ink.kind != InkKind::White) return CopyColors(page, ink, first);
  listed_inks_[index] = {extent.left, extent.right,
                         static_cast<std::uint32_t>((first - PaddingOf(count)) * sizeof(Span)),
                         static_cast<std::uint32_t>((count + kGroupSpans - 1) / kGroupSpans)};
}

}  // namespace fontbake::surface
