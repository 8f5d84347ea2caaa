// Which font each byte of a text has.
#pragma once

#include <algorithm>

#include <fontbake/box.hpp>

#include "characters.hpp"

namespace fontbake {

template <class Span>
struct SpanRun {
  const Span* span;  // Null between spans.
  const char* end;
};

// The colour span or font span that holds the byte `at`, and where that stops being the answer.
template <class Span>
SpanRun<Span> FindSpan(const Characters& text, const Span* first, const Span* last, const char* at) {
  const Span* const span = std::partition_point(first, last, [&](const Span& s) { return text.AtOffset(s.end) <= at; });
  if (span == last) return {nullptr, text.end()};
  const char* const begin = text.AtOffset(span->begin);
  if (begin > at) return {nullptr, begin};
  return {span, text.AtOffset(span->end)};
}

class FontRuns {
 public:
  struct Run {
    const Font& font;
    const char* end;
  };

  // The spans, the font and the text must outlive this.
  FontRuns(const Font& font, const Characters& text, const FontSpan* spans = nullptr, std::size_t span_count = 0)
      : font_(font), text_(text), first_(spans), last_(spans + span_count) {}

  const Font& main_font() const { return font_; }
  const Characters& text() const { return text_; }
  bool is_mixed() const { return first_ != last_; }

  // The font at `at`, and where another may begin. That is past `at`, unless `at` is the text's end.
  Run From(const char* at) const { return is_mixed() ? Search(at) : Run{font_, text_.end()}; }

  // Calls `visit(font, bytes)` for each run of a part of the text.
  template <class Visit>
  void ForEachRun(std::string_view part, Visit visit) const {
    while (!part.empty()) {
      const Run run = From(part.data());
      const std::size_t bytes = std::min(part.size(), static_cast<std::size_t>(run.end - part.data()));
      visit(run.font, bytes);
      part.remove_prefix(bytes);
    }
  }

 private:
  Run Search(const char* at) const {
    const auto [span, end] = FindSpan(text_, first_, last_, at);
    return {span != nullptr && span->font != nullptr ? *span->font : font_, end};
  }

  const Font& font_;
  const Characters& text_;
  const FontSpan *first_, *last_;
};

}  // namespace fontbake
