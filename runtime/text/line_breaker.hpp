// Finding where one line of a box ends. It runs ahead until the width is passed, and then looks back for a break.
#pragma once

#include <cstdint>
#include <string_view>

#include <fontbake/box.hpp>

#include "characters.hpp"
#include "typesetter.hpp"

namespace fontbake {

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
  // Both must outlive this.
  LineBreaker(const Typesetter& typesetter, const Characters& text, int width, const BoxOptions& options);

  Line Break(const char* begin);
  // The same line where the box ends after it and text is left over.
  Line WithEllipsis(const Line& line);

 private:
  // The pen after one of the last glyphs walked, which saves walking a line again for its width.
  struct Mark {
    const char* at;
    int next_x;
  };
  static constexpr std::uintptr_t kMarks = 32;
  struct Filler;

  Line Fill(const char* begin, int limit);
  Line Wrap(const char* begin, const char* stop, int limit) const;
  Line Trimmed(const char* begin, const char* end, const char* next) const;
  Line Append(Line line, std::string_view suffix) const;
  const char* AfterFeed(const char* feed) const { return feed == text_.end() ? nullptr : feed + 1; }

  const Typesetter& typesetter_;
  const Characters& text_;
  int limit_;
  bool wraps_;
  Overflow overflow_;
  char ellipsis_byte_ = 0;
  Mark marks_[kMarks] = {};
};

}  // namespace fontbake
