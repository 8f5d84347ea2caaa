// How text looks and how its bytes are read.
#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>

#include <fontbake/font.hpp>

namespace fontbake {

enum class Encoding : std::uint8_t {
  Utf8,
  FontCodePage,  // One byte a character, in the code page that the font was baked for.
};

// Of a paragraph. Only a shaper reorders text; without one, this just says which side Align::Start is.
enum class Direction : std::uint8_t { Auto, LeftToRight, RightToLeft };

class TextShaper;

// A scale that repeats each pixel. It is used as an int, but a fraction does not compile, where an int would drop it.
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

// Lengths are in the font's pixels, so they grow with the scale.
struct Style {
  Color color;
  Color outline_color{
      0, 0, 0};  // For a font that has an outline, or for `outline_width`. The text's alpha applies to it too.
  Color shadow_color{0, 0, 0, 0};  // A drop shadow, unless it is transparent. The text's alpha applies here too.
  Point shadow_offset{1, 1};
  bool fixed_pitch = false;             // Each character centred in Font::pitch(), without kerning.
  WholeScale scale_x = 1, scale_y = 1;  // 1 to 64. Double height, against a television's flicker, is 1 x 2.
  int letter_spacing = 0;               // Added to each advance.
  int line_spacing = 0;                 // Added between lines.
  int tab_width = 0;                    // Between tab stops, from the start of the line; 0 is four spaces.
  Encoding encoding = Encoding::Utf8;
  Direction direction = Direction::Auto;
  TextShaper* shaper = nullptr;  // A Shaper from <fontbake/shaper.hpp>, for a font that has shaping tables.
  float outline_width = 0;       // An outline round a distance field's glyphs. WidestOutline gives its limit.
};

// The width of the widest line's advances and the height of all lines, as Text draws them. An empty text is one empty
// line; a style that is out of range, or lacks a shaper that the text needs, gives 0 x 0.
Size Measure(const Font& font, std::string_view text, const Style& style = {});

}  // namespace fontbake
