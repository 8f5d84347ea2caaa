// Text draws and measures strings. It joins a font and a style to a target.
#pragma once

#include <cstdarg>
#include <string_view>

#include <fontbake/box.hpp>
#include <fontbake/load.hpp>
#include <fontbake/style.hpp>
#include <fontbake/target.hpp>

namespace fontbake {

// LF and CRLF start a new line, and a tab moves to the next tab stop. A soft hyphen, a CR without LF and Unicode's
// default-ignorable characters are invisible. If the font lacks a no-break space or a narrow space, an ordinary space
// is drawn. Any other missing character, or an invalid byte, is drawn as Font::fallback().
class Text {
 public:
  // The target must outlive the Text.
  Text(const Font& font, Target& target, const Style& style = {}) : font_(font), target_(&target), style_(style) {}

  const Font& font() const { return font_; }
  Target& target() const { return *target_; }
  Style& style() { return style_; }
  const Style& style() const { return style_; }

  // Draws a string with the top left of its first line at x, y. `%` is an ordinary character.
  DrawResult Render(int x, int y, std::string_view text) { return Render(x, y, text, style_.color); }
  DrawResult Render(int x, int y, std::string_view text, Color color);

  // Draws a string with its centre at x, y. Each line is centred.
  DrawResult RenderCenter(int x, int y, std::string_view text) { return RenderCenter(x, y, text, style_.color); }
  DrawResult RenderCenter(int x, int y, std::string_view text, Color color);

  // These format a string exactly as C's printf does, at any length, and draw it. Those that end in c centre it.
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

  // Wraps a string in a rectangle, and draws it. By default it starts at the top left.
  BoxResult RenderBox(Rect box, std::string_view text, const BoxOptions& options = {});

  // These return the size of a string, and how it fits a box, without drawing it.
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
