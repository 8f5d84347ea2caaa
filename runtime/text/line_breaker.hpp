// Finding where one line of a box ends. It runs ahead until the width is passed, and then looks back for a break.
#pragma once

#include <cstdint>
#include <string_view>

#include <fontbake/box.hpp>

#include "ruler.hpp"
#include "typesetter.hpp"

namespace fontbake {

constexpr bool Clips(Overflow overflow) { return overflow == Overflow::Clip || overflow == Overflow::Scroll; }

// Widths are in the font's pixels.
struct Line {
  const char *begin, *end;  // What is drawn: without the spaces that hang at its end.
  const char* next;         // Where the next line begins; null after the last.
  int text_width;
  int width;                // With the suffix.
  std::string_view suffix;  // A hyphen or an ellipsis.
};

class LineBreaker {
 public:
  // The typesetter is for suffixes. All but the options must outlive this.
  LineBreaker(Ruler& ruler, const Typesetter& typesetter, const Characters& text, int width, const BoxOptions& options);

  Line Break(const char* begin);
  // The same line where the box ends after it and text is left over.
  Line WithEllipsis(const Line& line);

 private:
  Line Fill(const char* begin, int limit);
  Line Wrap(const char* begin, const char* stop, int limit) const;
  Line Trimmed(const char* begin, const char* end, const char* next) const;
  Line Append(Line line, std::string_view suffix) const;
  const char* AfterFeed(const char* feed) const { return feed == text_.end() ? nullptr : feed + 1; }

  Ruler& ruler_;
  const Typesetter& typesetter_;
  const Characters& text_;
  int limit_;
  bool wraps_, keeps_korean_words_;
  Overflow overflow_;
  char ellipsis_byte_ = 0;
};

}  // namespace fontbake
