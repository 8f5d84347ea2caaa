#include "owned.hpp"

namespace fontbake::test {
namespace {

constexpr std::uint8_t kLetters = 15, kOutline = 1, kShadow = 2;

TEST_CASE("each layer gets its own index, and one that has none is left out") {
  Random random(1);
  for (int round = 0; round < 32; ++round) {
    INFO(round);
    const bool has_outline = (round & 1) != 0, has_shadow = (round & 2) != 0;
    FontParts parts = Thresholded(RandomFont(random, {12, 2, true, false, true})).parts();
    for (Glyph& glyph : parts.glyphs) {
      if (glyph.fill.rect.empty()) glyph.outline = {};  // The next case tests such a glyph.
    }
    const FontbakeFont font{Require(Font::Make(std::move(parts)))};
    const std::string string = RandomText(random, 300);
    const int scale = random.Between(1, 2);

    // The judge is the same text in 32 bits, where each layer's blue is its index.
    Pixels expected({200, 120}, PixelFormat::Xrgb8888), drawn(expected.size, PixelFormat::Indexed8);
    SurfaceTarget judge(expected.surface());
    const Style style{{0, 0, kLetters},
                      {0, 0, kOutline, has_outline ? 255 : 0},
                      {0, 0, kShadow, has_shadow ? 255 : 0},
                      {2, 3},
                      false,
                      scale,
                      scale};
    REQUIRE(Text(font.font, judge, style).Render(-3, 1, string));

    const auto target = Own(fontbake_surface_target(drawn.bytes.data(), 200, 120, 200, FONTBAKE_INDEXED8));
    const auto text = Own(fontbake_text(&font, target.get()));
    FontbakeStyle shadowed = fontbake_style(text.get());
    shadowed.shadow_color.a = 255;
    shadowed.shadow_x = 2, shadowed.shadow_y = 3;
    shadowed.scale_x = shadowed.scale_y = scale;
    fontbake_set_style(text.get(), &shadowed);
    const int none = FONTBAKE_NO_INDEX;
    REQUIRE(fontbake_set_indices(target.get(), kLetters, has_outline ? kOutline : none, has_shadow ? kShadow : none) ==
            0);
    REQUIRE(fontbake_render(text.get(), -3, 1, string.c_str()) == FONTBAKE_OK);

    std::vector<std::uint8_t> blues;
    for (std::size_t i = 0; i < expected.bytes.size(); i += 4) blues.push_back(expected.bytes[i]);
    CHECK(drawn.bytes == blues);
    CHECK((std::count(blues.begin(), blues.end(), kOutline) > 0) == has_outline);
    CHECK((std::count(blues.begin(), blues.end(), kShadow) > 0) == has_shadow);
    std::uint32_t pixel = 0;
    CHECK((fontbake_pixel_of(target.get(), {}, &pixel) == FONTBAKE_OK && pixel == kLetters));
    CHECK(fontbake_set_indices(target.get(), kLetters, 256, none) == FONTBAKE_BAD_ARGUMENT);
  }
}

TEST_CASE("a glyph that is only an outline gets the letters' index") {
  Random random(2);
  FontParts parts = RandomFontParts(random, {12, 1, false, false, true});
  for (Glyph& glyph : parts.glyphs) glyph.fill = {};
  Pixels drawn({60, 30}, PixelFormat::Indexed8);
  SurfaceTarget target(drawn.surface());
  target.SetIndex(kLetters);
  REQUIRE(Text(Require(Font::Make(std::move(parts))), target).Render(5, 5, "abc"));
  CHECK(std::count(drawn.bytes.begin(), drawn.bytes.end(), kLetters) > 0);
}

}  // namespace
}  // namespace fontbake::test
