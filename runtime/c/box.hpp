// The C interface's boxes, markup and layouts share these conversions.
#pragma once

#include "handles.hpp"

namespace fontbake::c {

FONTBAKE_ASSERT_TWINS(FontbakeColorSpan, ColorSpan, end);
FONTBAKE_ASSERT_TWINS(FontbakeColorSpan, ColorSpan, color);
FONTBAKE_ASSERT_TWINS(FontbakeFontSpan, FontSpan, end);
FONTBAKE_ASSERT_TWINS(FontbakeFontSpan, FontSpan, font);
static_assert(sizeof(FontbakeFont) == sizeof(Font));
static_assert(FONTBAKE_VERTICAL_BOTTOM == static_cast<int>(VerticalAlign::Bottom));
static_assert(FONTBAKE_OVERFLOW_SCROLL == static_cast<int>(Overflow::Scroll));

// A value that is in no enum becomes an invalid alignment, so that layout reports it as it reports other bad options.
inline BoxOptions ToBoxOptions(const FontbakeBox& box) {
  static constexpr Align kAligns[] = {Align::Start, Align::Left, Align::Center, Align::Right, Align::End};
  BoxOptions options;
  if (!IsUpTo(box.align, FONTBAKE_ALIGN_END) || !IsUpTo(box.vertical_align, FONTBAKE_VERTICAL_BOTTOM) ||
      !IsUpTo(box.overflow, FONTBAKE_OVERFLOW_SCROLL)) {
    options.align = static_cast<Align>(UINT8_MAX);
    return options;
  }
  options.align = kAligns[box.align];
  options.vertical_align = static_cast<VerticalAlign>(box.vertical_align);
  options.overflow = static_cast<Overflow>(box.overflow);
  options.wrap = box.no_wrap == 0;
  options.keep_korean_words = box.keep_korean_words != 0;
  options.start = box.start;
  if (box.typewriter != 0 || box.reveal != 0) options.reveal = box.reveal;
  options.spans = reinterpret_cast<const ColorSpan*>(box.color_spans);
  options.span_count = box.color_span_count;
  options.font_spans = reinterpret_cast<const FontSpan*>(box.font_spans);
  options.font_span_count = box.font_span_count;
  return options;
}

inline FontbakeFit ToC(const BoxFit& fit) { return {ToC(fit.bounds), fit.lines, fit.rest, fit.revealed}; }

// Returns the fit for a call that lacks an argument. It has no next page, so that a loop over pages ends.
inline FontbakeFit NoFit(const char* string, std::size_t length) {
  return {{}, 0, string != nullptr ? ToString(string, length).size() : length, 1};
}

}  // namespace fontbake::c
