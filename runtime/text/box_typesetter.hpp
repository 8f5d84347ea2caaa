// A box's lines, where each goes, and its runs of one colour. Measuring, drawing and Layout all go through this.
#pragma once

#include <algorithm>

#include "line_breaker.hpp"

namespace fontbake {

bool IsValid(const BoxOptions& options);

// Brings a box near enough for layout to add to its coordinates.
Rect ClampBox(Rect box);

class BoxTypesetter {
 public:
  // The options must be valid. They, the typesetter and the text must outlive this.
  BoxTypesetter(const Typesetter& typesetter, Rect box, std::string_view text, const BoxOptions& options);
  BoxTypesetter(const BoxTypesetter&) = delete;
  BoxTypesetter& operator=(const BoxTypesetter&) = delete;

  const Characters& text() const { return text_; }
  const char* start() const { return start_; }

  // Calls `visit(line, origin)` for each line, with its top left.
  template <class Visit>
  BoxFit ForEachLine(Visit visit);

  // Calls `visit(begin, end, colour)` for what is revealed of a line, its suffix aside, until that returns false.
  template <class Visit>
  void ForEachRun(const Line& line, Color color, Visit visit) const;

  // The colour of a line's suffix, which is transparent until the typewriter has come to it.
  Color SuffixColor(const Line& line, Color color) const;
  Point SuffixOrigin(const Line& line, Point origin) const {
    return {origin.x + line.text_width * typesetter_.style().scale_x, origin.y};
  }

 private:
  std::size_t LinesWithin(int height) const;
  // Line number `index`, which begins at `begin`. Its `next` is null if it is the last to show.
  Line NextLine(const char* begin, std::size_t index);
  int FindTop();
  const ColorSpan* FirstSpanAfter(const char* at) const;
  static Color ColorOf(const ColorSpan& span, Color text) { return WithAlphaOf(span.color, text); }

  const Typesetter& typesetter_;
  const BoxOptions& options_;
  Characters text_;
  Rect box_;
  LineBreaker breaker_;
  const char *start_, *revealed_, *rest_;
  std::size_t whole_lines_, shown_lines_;  // How many the box has room for.
  int top_;
};

template <class Visit>
BoxFit BoxTypesetter::ForEachLine(Visit visit) {
  BoxFit fit;
  int left = kMaxCoordinate, right = -kMaxCoordinate;
  for (const char* next = start_; next != nullptr; ++fit.lines) {
    const Line line = NextLine(next, fit.lines);
    const int width = line.width * typesetter_.style().scale_x;
    const int spare = box_.width - width;
    const int x = box_.x + (options_.align == Align::Left ? 0 : options_.align == Align::Right ? spare : spare / 2);
    visit(line, Point{x, top_ + static_cast<int>(fit.lines) * typesetter_.line_step()});
    left = std::min(left, x);
    right = std::max(right, x + width);
    fit.revealed = fit.revealed && revealed_ >= line.end;
    next = line.next;
  }
  fit.bounds = {left, top_, right - left, typesetter_.HeightOf(fit.lines)};
  fit.rest = static_cast<std::size_t>(rest_ - text_.begin());
  return fit;
}

template <class Visit>
void BoxTypesetter::ForEachRun(const Line& line, Color color, Visit visit) const {
  const char* const end = std::min(line.end, revealed_);
  const ColorSpan* span = FirstSpanAfter(line.begin);
  for (const char* at = line.begin; at < end;) {
    const bool has_span = span != options_.spans + options_.span_count;
    const char* const span_begin = has_span ? text_.AtOffset(span->begin) : end;
    const bool in_span = span_begin <= at;
    const char* const run_end = std::min(end, in_span ? text_.AtOffset(span->end) : span_begin);
    if (!visit(at, run_end, in_span ? ColorOf(*span++, color) : color)) return;
    at = run_end;
  }
}

}  // namespace fontbake
