// Every target draws the same scene with the fonts in tests/saved, which the tool wrote.
#pragma once

#include <fontbake/markup.hpp>
#include <fontbake/text.hpp>
#ifdef FONTBAKE_SHAPING
#include <fontbake/shaper.hpp>
#endif

#include "tests/support/pixels.hpp"

namespace fontbake::test {

inline constexpr Size kDialogueScreen{256, 128};

// Between them, these fonts have an outline, an icon, coloured art, kerning, two pages and shaping tables.
inline constexpr const char* kSavedFonts[] = {
    "outlined.fnt",
    "sheet.fnt",
    "two-pages.fnt",
#ifdef FONTBAKE_SHAPING
    "fbf-1/dialogue.fbf",
#endif
};

inline Font LoadSaved(const std::string& name) { return Require(LoadFont(FONTBAKE_SOURCE_DIR "/tests/saved/" + name)); }

// The text is wrapped and centred, and has a colour span. A font without shaping tables also draws the icon U+E000.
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

// Returns the dialogue as the surface target draws it, to judge other targets by.
inline Pixels DialogueOn(Pixels ground, const Font& font) {
  const Pixels before = ground;
  SurfaceTarget target(ground.surface());
  DrawDialogue(target, font);
  REQUIRE(LargestDifference(ground, before) > 100);
  return ground;
}

}  // namespace fontbake::test
