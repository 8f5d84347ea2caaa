// This is the ruler for text that needs no shaping, in one font or several. Each character is the glyph that its font
// maps it to.
#pragma once

#include <cstdint>

#include "ruler.hpp"
#include "typesetter.hpp"

namespace fontbake {

class PlainRuler final : public Ruler {
 public:
  // Both arguments must outlive the ruler.
  PlainRuler(const FontRuns& fonts, const Style& style) : fonts_(fonts), text_(fonts.text()), style_(style) {}

  const char* Fill(const char* begin, int limit) override;
  int AdvanceOf(const char* begin, const char* end) override;
  bool IsRightToLeft(const char* /*begin*/) override { return false; }

  // Places the text before `end`, starting at 0. The text from `end` to `hang_end` hangs past the line's end.
  void Place(const char* begin, const char* end, const char* hang_end, LineSink& sink);

 private:
  // A Mark has the pen after one of the last glyphs that Fill walked. It saves walking a line again for its width.
  struct Mark {
    const char *line, *at;
    int next_x;
    PenUnit unit;
  };
  static constexpr std::uintptr_t kMarks = 32;
  struct Filler;

  // Walks each font's run in turn, from the start of a line to `end` or to the first glyph that passes `limit`.
  const char* Walk(const char* next, const char* end, int limit, int& width);

  const FontRuns& fonts_;
  const Characters& text_;
  const Style& style_;
  Mark marks_[kMarks] = {};
};

}  // namespace fontbake
