// A Style says how text looks, and how its bytes are read.
#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>

#include <fontbake/font.hpp>

namespace fontbake {

enum class Encoding : std::uint8_t {
  Utf8,
  FontCodePage,  // Each byte is one character, in the code page that the font was baked for.
};

// This says which side a paragraph starts from. Only a shaper reorders text. Without a shaper, the direction only
// decides which side Align::Start is.
enum class Direction : std::uint8_t { Auto, LeftToRight, RightToLeft };

class TextShaper;

// A WholeScale enlarges text by repeating each pixel. Use it like an int. A value such as 1.5 does not compile, because
// an int would silently turn it into 1.
class WholeScale {
 public:
  constexpr WholeScale(int times) : times_(times) {}
  template <class Number, std::enable_if_t<std::is_floating_point_v<Number>, bool> = true>
  constexpr WholeScale(Number /*times*/) : times_(0) {
    static_assert(sizeof(Number) == 0, "Style's scale is a whole number; for fractions, use QuadTarget::SetTransform");
  }

  constexpr operator int() const { return times_; }

 private:
  int times_;
};

// All lengths in a Style are in the font's pixels, so they grow with the scale.
struct Style {
  Color color;
  // This colours an outline that was baked without a colour, or that `outline_width` adds. The text's alpha applies to
  // the outline too.
  Color outline_color{0, 0, 0};
  // Text has a drop shadow unless this colour is transparent. The text's alpha applies to the shadow too.
  Color shadow_color{0, 0, 0, 0};
  Point shadow_offset{1, 1};
  bool fixed_pitch = false;  // This centres each character in a cell of Font::pitch(), with no kerning.
  // The scales are from 1 to 64. A scale_y of 2 gives double height, which reduces flicker on a television.
  WholeScale scale_x = 1, scale_y = 1;
  int letter_spacing = 0;  // This is added to each advance.
  int line_spacing = 0;    // This is added between lines.
  int tab_width = 0;       // This is the distance between tab stops. 0 means four spaces.
  Encoding encoding = Encoding::Utf8;
  Direction direction = Direction::Auto;
  TextShaper* shaper = nullptr;  // Arabic, Hindi and similar scripts need a Shaper from <fontbake/shaper.hpp>.
  // This draws an outline round the glyphs of a distance field. WidestOutline returns the largest possible width.
  float outline_width = 0;
};

// Returns the size of a string as Text draws it. The width is the sum of the advances in the widest line, and the
// height is that of all lines. An empty string is one empty line. The size is 0 x 0 if a value of the style is out of
// range, or if the string needs a shaper and the style has none.
Size Measure(const Font& font, std::string_view text, const Style& style = {});

}  // namespace fontbake
