// FontRuns says which font each byte of a text has.
#pragma once

#include <algorithm>

#include <fontbake/box.hpp>

#include "characters.hpp"

namespace fontbake {

// Finds the colour span or the font span that holds a byte.
template <class Span>
class SpanFinder {
 public:
  struct Run {
    const Span* span;  // It is null between spans.
    const char* end;   // Where that stops being the answer.
  };

  SpanFinder(const Span* spans, std::size_t count) : first_(spans), last_(spans + count), found_(spans) {}

  bool empty() const { return first_ == last_; }

  Run Find(const Characters& text, const char* at) const {
    const auto is_past = [&](const Span& span) { return text.AtOffset(span.end) <= at; };
    if (found_ != last_ && is_past(*found_)) {
      if (++found_ != last_ && is_past(*found_)) found_ = std::partition_point(found_, last_, is_past);
    } else if (found_ != first_ && !is_past(found_[-1])) {
      found_ = std::partition_point(first_, found_, is_past);
    }
    if (found_ == last_) return {nullptr, text.end()};
    const char* const begin = text.AtOffset(found_->begin);
    if (begin > at) return {nullptr, begin};
    return {found_, text.AtOffset(found_->end)};
  }

 private:
  const Span *first_, *last_;
  mutable const Span* found_;  // Layout mostly asks for this one again, or for the next.
};

class FontRuns {
 public:
  struct Run {
    const Font& font;
    const char* end;
  };

  // The spans, the font and the text must outlive this.
  FontRuns(const Font& font, const Characters& text, const FontSpan* spans = nullptr, std::size_t span_count = 0)
      : font_(font), text_(text), spans_(spans, span_count) {}

  const Font& main_font() const { return font_; }
  const Characters& text() const { return text_; }
  bool is_mixed() const { return !spans_.empty(); }

  // Returns the font at `at`, and where another font may begin. That place is past `at`, unless `at` is the text's end.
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
    const auto [span, end] = spans_.Find(text_, at);
    return {span != nullptr && span->font != nullptr ? *span->font : font_, end};
  }

  const Font& font_;
  const Characters& text_;
  SpanFinder<FontSpan> spans_;
};

}  // namespace fontbake
