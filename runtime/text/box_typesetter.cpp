#include "box_typesetter.hpp"

#include "break_rules.hpp"

namespace fontbake {

namespace {

constexpr bool HasFont(const ColorSpan& /*span*/) { return true; }
constexpr bool HasFont(const FontSpan& span) { return span.font != nullptr; }

// Spans that are out of order do no harm, so a page need not pay for checking those of a whole book.
template <class Span>
bool AreValidNear(const Span* spans, std::size_t count, std::size_t offset) {
  constexpr std::ptrdiff_t kChecked = 256;
  if (spans == nullptr) return count == 0;
  const Span* const end = spans + count;
  const Span* const here = std::partition_point(spans, end, [=](const Span& span) { return span.end <= offset; });
  std::size_t last_end = 0;
  return std::all_of(
      here - std::min(here - spans, kChecked), here + std::min(end - here, kChecked), [&last_end](const Span& span) {
        return span.begin >= std::exchange(last_end, span.end) && span.end >= span.begin && HasFont(span);
      });
}

}  // namespace

DrawCause FaultOf(const BoxOptions& options, const Style& style, const Font& font) {
  if (options.align > Align::End || options.vertical_align > VerticalAlign::Bottom ||
      options.overflow > Overflow::Scroll)
    return DrawCause::UnknownChoice;
  const bool are_spans_valid = AreValidNear(options.spans, options.span_count, options.start) &&
                               AreValidNear(options.font_spans, options.font_span_count, options.start);
  return are_spans_valid ? FaultOf(style, font) : DrawCause::Spans;
}

Rect ClampBox(Rect box) {
  constexpr int kFar = kMaxCoordinate / 8;
  return {std::clamp(box.x, -kFar, kFar), std::clamp(box.y, -kFar, kFar), std::clamp(box.width, 0, kFar),
          std::clamp(box.height, 0, kFar)};
}

BoxTypesetter::BoxTypesetter(const Font& font, const Style& style, Rect box, std::string_view text,
                             const BoxOptions& options)
    : style_(style),
      options_(options),
      text_(text.empty() ? "" : text, font, style),
      fonts_(font, text_, options.font_spans, options.font_span_count),
      colors_(options.spans, options.span_count),
      typesetter_(font, style),
      baseline_(font.baseline()),
      plain_ruler_(fonts_, style),
      shaped_ruler_(fonts_, style),
      box_(ClampBox(box)),
      start_(text_.StartOfCluster(text_.AtOffset(options.start))),
      revealed_(text_.AfterClusters(start_, options.reveal)),
      rest_(text_.end()),
      mixed_end_(start_),
      need_(FindNeed()),
      ruler_(need_ == ShapingNeed::Met ? static_cast<Ruler&>(shaped_ruler_) : plain_ruler_),
      breaker_(ruler_, typesetter_, text_, box_.width, options) {
  if (fonts_.is_mixed()) MakeRoomForFonts();
  CountLines();
  top_ = FindTop();
}

void BoxTypesetter::CountLines() {
  whole_lines_ = LinesWithin(options_.overflow == Overflow::Scroll ? kMaxCoordinate / 8 : box_.height);
  shown_lines_ = options_.overflow == Overflow::Clip ? LinesWithin(box_.height + line_height() - 1) : whole_lines_;
}

const char* BoxTypesetter::FarthestEnd(Ruler& ruler) {
  CountLines();
  LineBreaker breaker(ruler, typesetter_, text_, box_.width, options_);
  const char* next = start_;
  for (std::size_t line = 0; line < shown_lines_ && next != nullptr; ++line) next = breaker.Break(next).next;
  return next != nullptr ? next : text_.end();
}

ShapingNeed BoxTypesetter::FindNeed() {
  ShapingNeed need = ShapingNeed::None;
  const auto is_plain = [&](const char* at, const char* end) {
    do {
      const FontRuns::Run run = fonts_.From(at);
      const char* const run_end = std::min(run.end, end);
      need = NeedOf(run.font, {at, static_cast<std::size_t>(run_end - at)}, style_);
      at = run_end;
    } while (need == ShapingNeed::None && at != end);
    return need == ShapingNeed::None;
  };
  // Most fonts have no shaped character, and most shaped texts begin with one. Neither needs its lines for this.
  const bool may_be_shaped = fonts_.is_mixed() || !fonts_.main_font().parts().shaped_characters.empty();
  if (!is_plain(start_, start_ == text_.end() ? start_ : text_.After(start_)) || !may_be_shaped) return need;
  mixed_end_ = FarthestEnd(plain_ruler_);
  const char *first = start_, *last = mixed_end_;
  // A paragraph has one direction on all of its pages, so a shaper is asked about whole paragraphs.
  if (style_.shaper != nullptr) {
    while (first != text_.begin() && first[-1] != '\n') --first;
    if (last != first && last[-1] != '\n') last = EndOfLine(last, text_.end());
  }
  if (first != last) is_plain(first, last);
  return need;
}

void BoxTypesetter::MakeRoomForFonts() {
  if (need_ != ShapingNeed::None) mixed_end_ = FarthestEnd(ruler_);  // For plain text, FindNeed has found it.
  int descent = fonts_.main_font().line_height() - baseline_;
  ForEachFont([&](const Font& font) {
    baseline_ = std::max(baseline_, font.baseline());
    descent = std::max(descent, font.line_height() - font.baseline());
  });
  typesetter_.set_line_height(baseline_ + descent);
}

std::size_t BoxTypesetter::LinesWithin(int height) const {
  const int spare = height - typesetter_.HeightOf(1), step = typesetter_.line_step();
  return spare < 0 ? 1 : step == 0 ? INT32_MAX : 1 + static_cast<std::size_t>(spare / step);
}

Line BoxTypesetter::NextLine(const char* begin, std::size_t index) {
  Line line = breaker_.Break(begin);
  if (index + 1 == whole_lines_ && line.next != nullptr) {
    // Text that is only white space makes no page.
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
  // If the lines are too tall, the cut is at the end, where the next page continues.
  if (spare < 0 && lines > 1) return box_.y;
  return box_.y + (options_.vertical_align == VerticalAlign::Middle ? spare / 2 : spare);
}

int BoxTypesetter::LeftOf(const Line& line) {
  const int spare = box_.width - line.width * style_.scale_x;
  if (options_.align == Align::Center) return box_.x + spare / 2;
  bool is_right = options_.align == Align::Right;
  if (options_.align == Align::Start || options_.align == Align::End) {
    const bool starts_right = style_.direction == Direction::RightToLeft || ruler_.IsRightToLeft(line.begin);
    is_right = starts_right == (options_.align == Align::Start);
  }
  return box_.x + (is_right ? spare : 0);
}

BoxTypesetter::ColorRun BoxTypesetter::ColorFrom(const char* at) const {
  const auto [span, end] = colors_.Find(text_, at);
  return {span != nullptr ? WithAlphaOf(span->color, style_.color) : style_.color, end};
}

Color BoxTypesetter::SuffixColor(const Line& line) const {
  return revealed_ < line.end || revealed_ <= line.begin ? Color(0, 0, 0, 0) : ColorFrom(LastOf(line)).color;
}

void BoxTypesetter::DrawShaped(DrawCall& call, const Line& line, Point origin, const Pass& pass) {
  style_.shaper->DrawLine(call, {shaped_ruler_, line.begin, line.end, std::min(line.end, revealed_),
                                 TextOrigin(line, origin), pass.layer, pass.ColorFor(style_.color)});
}

Point BoxTypesetter::TextOrigin(const Line& line, Point origin) {
  const bool suffix_is_left = !line.suffix.empty() && ruler_.IsRightToLeft(line.begin);
  return {origin.x + (suffix_is_left ? (line.width - line.text_width) * style_.scale_x : 0), origin.y};
}

Point BoxTypesetter::SuffixOrigin(const Line& line, Point origin) {
  return {origin.x + (ruler_.IsRightToLeft(line.begin) ? 0 : line.text_width * style_.scale_x), origin.y};
}

}  // namespace fontbake
