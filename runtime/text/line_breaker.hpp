// A LineBreaker finds where one line of a box ends. It runs ahead until it passes the width, and then looks back for a
// break.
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
  const char *begin, *end;  // This is the text to draw, without the spaces that hang at its end.
  const char* next;         // The next line begins here. It is null after the last line.
  int text_width;
  int width;                // The width includes the suffix.
  std::string_view suffix;  // The suffix is a hyphen or an ellipsis.
};

class LineBreaker {
 public:
  // The typesetter measures suffixes. All arguments except the options must outlive this object.
  LineBreaker(Ruler& ruler, const Typesetter& typesetter, const Characters& text, int width, const BoxOptions& options);

  Line Break(const char* begin);
  // Returns the line as it must be if it is the box's last, and text is left over.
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
