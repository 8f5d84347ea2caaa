// This decides whether a text goes through a shaper.
#pragma once

#include <cstdint>
#include <string_view>

#include <fontbake/style.hpp>

namespace fontbake {

enum class ShapingNeed : std::uint8_t {
  None,
  Met,    // The text is shaped, and the style has a shaper.
  Unmet,  // The text needs shaping, but the style has no shaper or the text is not UTF-8.
};

bool HasShapedCharacter(const Font& font, std::string_view text, const Style& style);

// Text is shaped if it has a character that the font marks as shaped, or if a shaper is to run it from the right.
inline ShapingNeed NeedOf(const Font& font, std::string_view text, const Style& style) {
  const bool can_shape = style.shaper != nullptr && style.encoding == Encoding::Utf8;
  if (can_shape && style.direction == Direction::RightToLeft) return ShapingNeed::Met;
  if (font.parts().shaped_characters.empty()) return ShapingNeed::None;
  // The shaper knows which side an empty field's caret is on.
  if (can_shape && text.empty()) return ShapingNeed::Met;
  if (!HasShapedCharacter(font, text, style)) return ShapingNeed::None;
  return can_shape ? ShapingNeed::Met : ShapingNeed::Unmet;
}

}  // namespace fontbake
