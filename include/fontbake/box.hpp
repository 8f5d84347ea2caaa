// Text in a rectangle: wrapping, alignment, pages, spans and the typewriter. Text::RenderBox draws it. A "character"
// is here what a reader sees as one, such as a letter with its accents.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <fontbake/style.hpp>
#include <fontbake/target.hpp>

namespace fontbake {

// Start and End follow each paragraph's direction: Start is Left, but Right where the text runs from the right.
enum class Align : std::uint8_t { Left, Center, Right, Start, End };
enum class VerticalAlign : std::uint8_t { Top, Middle, Bottom };

// What becomes of text that the box cannot hold. A box always takes one line and a line one character, so that paging
// comes to an end.
enum class Overflow : std::uint8_t {
  Omit,      // Whole lines and whole characters only. Overhangs, outlines and shadows may reach past the box.
  Ellipsis,  // The same, with an ellipsis where text is left out.
  Clip,      // As much as shows, cut at the box's edges.
  Scroll,    // As Clip, but all lines are laid out, for Layout::Draw to shift them into view.
};

// The bytes from `begin` to before `end` are drawn in this colour. The text's alpha applies to it too.
struct ColorSpan {
  std::size_t begin = 0, end = 0;
  Color color;
};

// The bytes from `begin` to before `end` are drawn in this font. All fonts of a box share each line's baseline.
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
  std::size_t start = 0;  // The byte to begin at: the last page's BoxFit::rest. Offsets count from the whole text.
  std::size_t reveal = kAllCharacters;  // Draw only so many characters from `start`, each in its final place.
  const ColorSpan* spans = nullptr;     // In order, and not overlapping.
  std::size_t span_count = 0;
  const FontSpan* font_spans = nullptr;  // Likewise.
  std::size_t font_span_count = 0;
  bool keep_korean_words = false;  // Break Korean at spaces only, and not between syllables.
};

// How a text lies in its box.
struct BoxFit {
  Rect bounds;  // Of the lines' advances and heights.
  std::size_t lines = 0;
  std::size_t rest = 0;  // The byte where the next page begins, or the text's size if there is none.
  bool revealed = true;  // False while BoxOptions::reveal holds some of this page back.
};

// True if all went well.
struct BoxResult : DrawResult, BoxFit {};

// What RenderBox would give. A style or options that are out of range, or a missing shaper, give no lines.
BoxFit MeasureBox(const Font& font, Rect box, std::string_view text, const BoxOptions& options = {},
                  const Style& style = {});

}  // namespace fontbake
