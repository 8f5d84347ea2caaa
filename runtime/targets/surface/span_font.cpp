#include "span_font.hpp"

#include <algorithm>
#include <cstring>

#include <fontbake/limits.hpp>

namespace fontbake::surface {

SpanFont::SpanFont(const Font& font) : inks_(font.ink_count()) {
  for (const Image& page : font.pages()) has_colors_ = has_colors_ || page.kind == PixelKind::Rgba;
}

void SpanFont::Restride(Stride stride) {
  stride_ = stride;
  for (std::size_t i = 0; i < used_; ++i) {
    spans_[i].offset = static_cast<std::int32_t>(stride.OffsetOf(places_[i].x, places_[i].y));
  }
}

void SpanFont::MakeRoom(std::size_t more) {
  if (used_ + more <= spans_.size()) return;
  const std::size_t size = std::max<std::size_t>({used_ + more, spans_.size() * 3 / 2, 1024});
  spans_.resize(size);
  places_.resize(size);
  if (has_colors_) colors_.resize(size);
}

// `coverage` has a span's worth of zeros after `width`. Returns the column after the last span.
int SpanFont::CutRow(const std::uint8_t* coverage, int width, int y) {
  int reach = 0;
  for (int x = 0; x < width;) {
    if (coverage[x] == 0) {
      ++x;
      continue;
    }
    Span& span = spans_[used_];
    std::memcpy(span.coverage, coverage + x, kSpanPixels);
    span.offset = static_cast<std::int32_t>(stride_.OffsetOf(x, y));
    places_[used_++] = {static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(y)};
    reach = x += kSpanPixels;
  }
  return reach;
}

void SpanFont::CopyColors(const Image& page, const Rect& rect, std::size_t first) {
  for (std::size_t span = first; span < used_; ++span) {
    const SpanPlace place = places_[span];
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

  const Image& page = font.pages()[ink.page];
  const Rect rect = ink.rect;
  MakeRoom(static_cast<std::size_t>(rect.width + kSpanPixels - 1) / kSpanPixels * rect.height);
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
    reach = std::max(reach, CutRow(row, rect.width, y));
  }
  if (ink.kind != InkKind::White) CopyColors(page, rect, first);
  prepared = {static_cast<std::uint32_t>(first),       static_cast<std::uint32_t>(used_ - first),
              static_cast<std::uint32_t>(ink.kind),    static_cast<std::int16_t>(ink.offset.x),
              static_cast<std::int16_t>(ink.offset.y), static_cast<std::uint16_t>(reach),
              static_cast<std::uint16_t>(rect.height)};
  return prepared;
}

}  // namespace fontbake::surface
