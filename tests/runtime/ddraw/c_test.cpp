#include "stage.hpp"

#include "tests/runtime/c/owned.hpp"

namespace fontbake::test {
namespace {

TEST_CASE("C gives DirectDraw a palette, reserved entries and an index") {
  const Stage stage;
  Random random(1);
  const FontbakeFont font{RandomFont(random, {12, 1, false, false, true})};
  const auto palette = stage.Palette(RandomColors(random));
  const DdSurface surface = stage.Offscreen(MasksOf(PixelFormat::Indexed8));
  const Pixels start = Pixels::Noise(random, {97, 61}, PixelFormat::Indexed8);
  const auto draw = [&](FontbakeTarget* target) {
    const auto text = Own(fontbake_text(&font, target));
    FontbakeStyle shadowed = fontbake_style(text.get());
    shadowed.shadow_color.a = 255;
    fontbake_set_style(text.get(), &shadowed);
    return fontbake_render(text.get(), 1, 2, "abc");
  };
  Style style;
  style.shadow_color.a = 255;
  for (int round = 0; round < 8; ++round) {
    FontbakeDdrawOptions options{};
    DirectDrawOptions twin_options{kModes[round % 2]};
    options.mode = round % 2 == 0 ? FONTBAKE_DDRAW_SMOOTH : FONTBAKE_DDRAW_KEYED_BLIT;
    options.palette = twin_options.palette = palette.Get();
    for (int entry = 20; entry < 256; ++entry) options.reserved[entry] = twin_options.reserved[entry] = true;
    options.use_index = round >= 2;
    options.index = 9;
    if (round >= 2) twin_options.index = 9;
    options.outline_index = 1;
    options.shadow_index = 2;
    if ((options.use_outline_index = round >= 4) != 0) twin_options.outline_index = 1;
    if ((options.use_shadow_index = round >= 6) != 0) twin_options.shadow_index = 2;

    Write(surface, start);
    CHECK(draw(Own(fontbake_ddraw_target_with(surface.Get(), &options)).get()) == FONTBAKE_OK);
    const Pixels drawn = Read(surface, PixelFormat::Indexed8);
    Write(surface, start);
    DirectDrawTarget twin(surface.Get(), twin_options);
    REQUIRE(Text(font.font, twin, style).Render(1, 2, "abc"));
    CHECK(drawn.bytes == Read(surface, PixelFormat::Indexed8).bytes);
    if (round < 2) continue;
    Pixels expected = start;
    SurfaceTarget judge(expected.surface());
    judge.SetIndex(9, twin_options.outline_index, twin_options.shadow_index);
    REQUIRE(Text(font.font, judge, style).Render(1, 2, "abc"));
    CHECK(drawn.bytes == expected.bytes);
  }
  surface->SetPalette(palette.Get());
  CHECK(draw(Own(fontbake_ddraw_target_with(surface.Get(), nullptr)).get()) == FONTBAKE_OK);
  CHECK(draw(Own(fontbake_ddraw_target(surface.Get(), 256)).get()) == FONTBAKE_BAD_TARGET);
}

}  // namespace
}  // namespace fontbake::test
