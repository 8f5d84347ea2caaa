#include "font_runs.hpp"

#include <algorithm>

namespace fontbake {

FontRuns::Run FontRuns::Search(const char* at) const {
  const auto [span, end] = FindSpan(text_, first_, last_, at);
  return {span != nullptr ? *span->font : font_, end};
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
