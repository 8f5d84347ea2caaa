// The frames of text that are drawn, by us and by the peers.
#pragma once

#include <string>
#include <vector>

#include <fontbake/text.hpp>

namespace fontbake::bench {

inline constexpr Size kHd{1280, 720}, kVga{640, 480};

inline Style Tinted() {
  Style style;
  style.color = {255, 220, 90};
  return style;
}

struct Label {
  Point at;
  std::string text;
  Size box = {};  // If it has a width, the text is wrapped in it.
  Align align = Align::Left;
};

using Frame = std::vector<Label>;

struct Workload {
  Font font;
  Style style;
  Size screen;
  std::vector<Frame> frames;  // All different, so that the CPU cannot learn one by heart.

  // Each frame's inked glyphs that reach the screen, for a peer that does no layout.
  std::vector<std::vector<PlacedGlyph>> Placed() const;
  double GlyphCount() const;

  // All frames, each in a bracket.
  void Draw(Target& target) const;
  void Draw(Target& target, const Frame& frame) const;
};

// Words of the given prose, in a new order for each seed, up to about `bytes`.
std::string Shuffled(const std::string& prose, unsigned seed, std::size_t bytes);

extern const char* const kEnglish;
extern const char* const kRussian;

// 16 frames of 40 short strings with numbers.
Workload Hud(const Font& font, Size screen, const Style& style = {});
// 4 screens full of prose.
Workload Page(const Font& font, Size screen, const Style& style = {}, const std::string& prose = kEnglish);

// The same, for RenderBox to wrap.
Workload WrappedPage(const Font& font, Size screen, const Style& style = {}, Align align = Align::Left);

}  // namespace fontbake::bench
