#pragma once

#include <concepts>
#include <optional>
#include <string_view>

#include <fontbake/text.hpp>

namespace fontbake::tool {

// A passage is a text, and the width in the font's pixels at which its lines break. Without a width, only line feeds
// break them.
struct Passage {
  template <std::convertible_to<std::string_view> Characters>
  Passage(const Characters& characters, std::optional<int> width = {}) : text(characters), wrap(width) {}

  DrawResult Render(Text drawer, Point at) const {
    if (!wrap) return drawer.Render(at.x, at.y, text);
    return drawer.RenderBox(Box(at, drawer.style()), text);
  }

  // Wrapped text takes the whole width, since a line that runs from right to left starts at its right end.
  Size Measure(const Font& font, const Style& style) const {
    if (!wrap) return fontbake::Measure(font, text, style);
    const Rect box = Box({}, style);
    return {box.width, MeasureBox(font, box, text, {}, style).bounds.height};
  }

  std::string_view text;
  std::optional<int> wrap;

 private:
  Rect Box(Point at, const Style& style) const {
    constexpr int kAnyHeight = 1 << 27;
    return {at.x, at.y, wrap.value_or(0) * style.scale_x, kAnyHeight};
  }
};

}  // namespace fontbake::tool
