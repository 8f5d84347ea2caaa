// Fonts as the tool wrote them (tests/saved), and one scene of them for every target to draw.
#pragma once

#include <fontbake/markup.hpp>
#include <fontbake/text.hpp>
#ifdef FONTBAKE_SHAPING
#include <fontbake/shaper.hpp>
#endif

#include "tests/support/pixels.hpp"

namespace fontbake::test {

inline constexpr Size kDialogueScreen{256, 128};

// An outlined font with an icon; a drawn sheet in colour; a kerned font on two pages; and an outlined font that shapes.
inline constexpr const char* kSavedFonts[] = {
    "outlined.fnt",
    "sheet.fnt",
    "two-pages.fnt",
#ifdef FONTBAKE_SHAPING
    "fbf-1/dialogue.fbf",
#endif
};

inline Font LoadSaved(const std::string& name) { return Require(LoadFont(FONTBAKE_SOURCE_DIR "/tests/saved/" + name)); }

// Wrapped and centred, with a colour run and the icon U+E000.
inline void DrawDialogue(Target& target, const Font& font) {
  const ColoredText line =
      Require(ParseMarkup(font.parts().shaping.empty()
                              ? "Take the [color=#FF4040]WAVY key[/color] to the tower, and press \uE000 at the door."
                              : "خذ [color=#FF4040]المفتاح (key 12)[/color] إلى البرج، واضغط على الباب. कृपया क्षमा"));
  Style style;
#ifdef FONTBAKE_SHAPING
  Shaper shaper;
  style.shaper = &shaper;
#endif
  style.color = {255, 230, 120};
  style.outline_color = {20, 30, 110};
  const BoxResult drawn =
      Text(font, target, style)
          .RenderBox({8, 8, 240, 112}, line.text, line.Options({Align::Center, VerticalAlign::Middle}));
  REQUIRE(drawn);
  REQUIRE((drawn.lines > 1 && drawn.rest == line.text.size()));
}

// What the surface target makes of it.
inline Pixels DialogueOn(Pixels ground, const Font& font) {
  const Pixels before = ground;
  SurfaceTarget target(ground.surface());
  DrawDialogue(target, font);
  REQUIRE(LargestDifference(ground, before) > 100);
  return ground;
}

}  // namespace fontbake::test
