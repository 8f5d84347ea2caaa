#include "font_runs.hpp"

#include <algorithm>

namespace fontbake {

FontRuns::Run FontRuns::Search(const char* at) const {
  const FontSpan* const span =
      std::partition_point(first_, last_, [&](const FontSpan& s) { return text_.AtOffset(s.end) <= at; });
  if (span == last_) return {font_, text_.end()};
  const char* const begin = text_.AtOffset(span->begin);
  return begin <= at ? Run{*span->font, text_.AtOffset(span->end)} : Run{font_, begin};
}

int FontRuns::baseline() const {
  int lowest = font_.baseline();
  ForEachFont([&](const Font& font) { lowest = std::max(lowest, font.baseline()); });
  return lowest;
}

int FontRuns::line_height() const {
  int descent = font_.line_height() - font_.baseline();
  ForEachFont([&](const Font& font) { descent = std::max(descent, font.line_height() - font.baseline()); });
  return baseline() + descent;
}

}  // namespace fontbake
