#include "box_typesetter.hpp"

#include "break_rules.hpp"

namespace fontbake {

bool IsValid(const BoxOptions& options) {
  if (options.spans == nullptr) return options.span_count == 0;
  std::size_t last_end = 0;
  return std::all_of(options.spans, options.spans + options.span_count, [&last_end](const ColorSpan& span) {
    return span.begin >= std::exchange(last_end, span.end) && span.end >= span.begin;
  });
}

Rect ClampBox(Rect box) {
  constexpr int kFar = kMaxCoordinate / 8;
  return {std::clamp(box.x, -kFar, kFar), std::clamp(box.y, -kFar, kFar), std::clamp(box.width, 0, kFar),
          std::clamp(box.height, 0, kFar)};
}

BoxTypesetter::BoxTypesetter(const Typesetter& typesetter, Rect box, std::string_view text, const BoxOptions& options)
    : typesetter_(typesetter),
      options_(options),
      text_(text.empty() ? "" : text, typesetter.font(), typesetter.style()),
      box_(ClampBox(box)),
      breaker_(typesetter, text_, box_.width, options),
      start_(text_.AtOffset(options.start)),
      revealed_(text_.After(start_, options.reveal)),
      rest_(text_.end()),
      whole_lines_(LinesWithin(box_.height)),
      shown_lines_(options.overflow == Overflow::Clip ? LinesWithin(box_.height + typesetter.HeightOf(1) - 1)
                                                      : whole_lines_),
      top_(FindTop()) {}

std::size_t BoxTypesetter::LinesWithin(int height) const {
  const int spare = height - typesetter_.HeightOf(1), step = typesetter_.line_step();
  return spare < 0 ? 1 : step == 0 ? INT32_MAX : 1 + static_cast<std::size_t>(spare / step);
}

Line BoxTypesetter::NextLine(const char* begin, std::size_t index) {
  Line line = breaker_.Break(begin);
  if (index + 1 == whole_lines_ && line.next != nullptr) {
    // Nothing but white space makes no page.
    bool is_blank = true;
    for (const char* at = line.next; is_blank && at != text_.end();) {
      const char32_t c = text_.Take(at);
      is_blank = c == U'\n' || IsBreakingSpace(c);
    }
    if (!is_blank && options_.overflow == Overflow::Ellipsis) line = breaker_.WithEllipsis(line);
    if (!is_blank) rest_ = line.next;
  }
  if (index + 1 == shown_lines_) line.next = nullptr;
  return line;
}

int BoxTypesetter::FindTop() {
  if (options_.vertical_align == VerticalAlign::Top) return box_.y;
  std::size_t lines = 0;
  for (const char* next = start_; next != nullptr; ++lines) next = NextLine(next, lines).next;
  const int spare = box_.height - typesetter_.HeightOf(lines);
  if (spare < 0 && lines > 1) return box_.y;  // What is cut is the end, where the next page goes on.
  return box_.y + (options_.vertical_align == VerticalAlign::Middle ? spare / 2 : spare);
}

const ColorSpan* BoxTypesetter::FirstSpanAfter(const char* at) const {
  return std::partition_point(options_.spans, options_.spans + options_.span_count,
                              [&](const ColorSpan& span) { return text_.AtOffset(span.end) <= at; });
}

Color BoxTypesetter::SuffixColor(const Line& line, Color color) const {
  if (revealed_ < line.end || revealed_ <= line.begin) return {0, 0, 0, 0};
  const char* const last = line.end > line.begin ? text_.Before(line.end) : line.begin;
  const ColorSpan* const span = FirstSpanAfter(last);
  const bool in_span = span != options_.spans + options_.span_count && text_.AtOffset(span->begin) <= last;
  return in_span ? ColorOf(*span, color) : color;
}

}  // namespace fontbake
