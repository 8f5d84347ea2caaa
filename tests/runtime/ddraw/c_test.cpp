#include "stage.hpp"

#include "tests/runtime/c/owned.hpp"

namespace fontbake::test {
namespace {

TEST_CASE("C gives DirectDraw a palette, reserved entries and an index") {
  const Stage stage;
  Random random(1);
  const FontbakeFont font{RandomFont(random)};
  const auto palette = stage.Palette(RandomColors(random));
  const DdSurface surface = stage.Offscreen(MasksOf(PixelFormat::Indexed8));
  const Pixels start = Pixels::Noise(random, {97, 61}, PixelFormat::Indexed8);
  const auto draw = [&](FontbakeTarget* target) {
    return fontbake_render(Own(fontbake_text(&font, target)).get(), 1, 2, "abc");
  };
  for (int round = 0; round < 4; ++round) {
    FontbakeDdrawOptions options{};
    DirectDrawOptions twin_options{kModes[round % 2]};
    options.mode = round % 2 == 0 ? FONTBAKE_DDRAW_SMOOTH : FONTBAKE_DDRAW_KEYED_BLIT;
    options.palette = twin_options.palette = palette.Get();
    for (int entry = 20; entry < 256; ++entry) options.reserved[entry] = twin_options.reserved[entry] = true;
    options.use_index = round >= 2;
    options.index = 9;
    if (round >= 2) twin_options.index = 9;

    Write(surface, start);
    CHECK(draw(Own(fontbake_ddraw_target_with(surface.Get(), &options)).get()) == FONTBAKE_OK);
    const Pixels drawn = Read(surface, PixelFormat::Indexed8);
    Write(surface, start);
    DirectDrawTarget twin(surface.Get(), twin_options);
    REQUIRE(Text(font.font, twin).Render(1, 2, "abc"));
    CHECK(drawn.bytes == Read(surface, PixelFormat::Indexed8).bytes);
  }
  surface->SetPalette(palette.Get());
  CHECK(draw(Own(fontbake_ddraw_target_with(surface.Get(), nullptr)).get()) == FONTBAKE_OK);
  CHECK(draw(Own(fontbake_ddraw_target(surface.Get(), 256)).get()) == FONTBAKE_BAD_TARGET);
}

}  // namespace
}  // namespace fontbake::test
