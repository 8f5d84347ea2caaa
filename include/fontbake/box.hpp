// These are the options and results of Text::RenderBox, which wraps text in a rectangle. In this header, a "character"
// is what a reader sees as one, such as a letter with its accents.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <fontbake/style.hpp>
#include <fontbake/target.hpp>

namespace fontbake {

// Start and End depend on each paragraph's direction. Start is the left, and End is the right. They change places for
// text that runs from the right.
enum class Align : std::uint8_t { Left, Center, Right, Start, End };
enum class VerticalAlign : std::uint8_t { Top, Middle, Bottom };

// This says what happens to text that does not fit the box. A box always takes at least one line, and a wrapped line
// takes at least one character. So a loop over the pages of a text always ends.
enum class Overflow : std::uint8_t {
  Omit,      // Only whole lines and characters are drawn. Their pixels and shadows may still reach past the box.
  Ellipsis,  // This is like Omit, and an ellipsis marks where text is left out.
  Clip,      // The pixels are cut at the box's edges.
  Scroll,    // This is like Clip, but all lines are laid out, so that Layout::Draw can scroll to them.
};

// A ColorSpan gives a colour to the bytes from `begin` up to, but not including, `end`. The text's alpha applies to
// that colour too.
struct ColorSpan {
  std::size_t begin = 0, end = 0;
  Color color;
};

// A FontSpan gives a font to the bytes from `begin` up to, but not including, `end`. All fonts in a line share one
// baseline.
struct FontSpan {
  std::size_t begin = 0, end = 0;
  const Font* font = nullptr;
};

inline constexpr std::size_t kAllCharacters = SIZE_MAX;

struct BoxOptions {
  Align align = Align::Start;
  VerticalAlign vertical_align = VerticalAlign::Top;
  Overflow overflow = Overflow::Omit;
  bool wrap = true;
  // The box starts at this byte. For the next page, set it to BoxFit::rest. All offsets count from the start of the
  // whole string.
  std::size_t start = 0;
  // Only this many characters from `start` are drawn, each in its final place. Raise it for a typewriter effect.
  std::size_t reveal = kAllCharacters;
  const ColorSpan* spans = nullptr;  // Spans must be in order, and must not overlap.
  std::size_t span_count = 0;
  const FontSpan* font_spans = nullptr;  // Font spans must also be in order, and must not overlap.
  std::size_t font_span_count = 0;
  bool keep_korean_words = false;  // If this is set, Korean breaks only at spaces, and not between syllables.
};

// A BoxFit says how a text fits its box.
struct BoxFit {
  Rect bounds;  // This is the rectangle round all lines, measured by their advances and the line height.
  std::size_t lines = 0;
  std::size_t rest = 0;  // The next page starts at this byte. After the last page, it is the text's size.
  bool revealed = true;  // This is false while BoxOptions::reveal hides a part of this page.
};

// RenderBox returns this. It converts to true if drawing succeeded.
struct BoxResult : DrawResult, BoxFit {};

// Returns the BoxFit that RenderBox would return, without drawing. It has no lines if a value of the style or the
// options is out of range, or if the text needs a shaper and the style has none.
BoxFit MeasureBox(const Font& font, Rect box, std::string_view text, const BoxOptions& options = {},
                  const Style& style = {});

}  // namespace fontbake
