// Drawing and measuring strings: a font and a style, on a target.
#pragma once

#include <cstdarg>
#include <string_view>

#include <fontbake/box.hpp>
#include <fontbake/load.hpp>
#include <fontbake/style.hpp>
#include <fontbake/target.hpp>

namespace fontbake {

// LF and CRLF break a line and a tab goes to the next stop. A soft hyphen, a lone CR and default-ignorable characters
// are invisible. A missing no-break or narrow space is a space; any other missing character, or a bad byte, draws the
// font's fallback glyph.
class Text {
 public:
  // The target must outlive this.
  Text(const Font& font, Target& target, const Style& style = {}) : font_(font), target_(&target), style_(style) {}

  const Font& font() const { return font_; }
  Target& target() const { return *target_; }
  Style& style() { return style_; }
  const Style& style() const { return style_; }

  // x, y is the top left of the first line. `%` is not special.
  DrawResult Render(int x, int y, std::string_view text) { return Render(x, y, text, style_.color); }
  DrawResult Render(int x, int y, std::string_view text, Color color);

  // x, y is the centre of the whole block, and each line is centred.
  DrawResult RenderCenter(int x, int y, std::string_view text) { return RenderCenter(x, y, text, style_.color); }
  DrawResult RenderCenter(int x, int y, std::string_view text, Color color);

  // Render and RenderCenter of exactly what C's printf would write, at any length.
  DrawResult printf(int x, int y, const char* format, ...) FONTBAKE_PRINTF(4, 5);
  DrawResult printf(int x, int y, Color color, const char* format, ...) FONTBAKE_PRINTF(5, 6);
  DrawResult printfc(int x, int y, const char* format, ...) FONTBAKE_PRINTF(4, 5);
  DrawResult printfc(int x, int y, Color color, const char* format, ...) FONTBAKE_PRINTF(5, 6);
  FONTBAKE_PRINTF(4, 0) DrawResult vprintf(int x, int y, const char* format, std::va_list arguments) {
    return vprintf(x, y, style_.color, format, arguments);
  }
  DrawResult vprintf(int x, int y, Color color, const char* format, std::va_list arguments) FONTBAKE_PRINTF(5, 0);
  FONTBAKE_PRINTF(4, 0) DrawResult vprintfc(int x, int y, const char* format, std::va_list arguments) {
    return vprintfc(x, y, style_.color, format, arguments);
  }
  DrawResult vprintfc(int x, int y, Color color, const char* format, std::va_list arguments) FONTBAKE_PRINTF(5, 0);

  // Wraps the text in a rectangle, from its top left unless the options say otherwise.
  BoxResult RenderBox(Rect box, std::string_view text, const BoxOptions& options = {});

  Size Measure(std::string_view text) const { return fontbake::Measure(font_, text, style_); }
  BoxFit MeasureBox(Rect box, std::string_view text, const BoxOptions& options = {}) const {
    return fontbake::MeasureBox(font_, box, text, options, style_);
  }

 private:
  Font font_;
  Target* target_;
  Style style_;
};

}  // namespace fontbake
