#include "stage.hpp"

namespace fontbake::test {
namespace {

void Lose(const Stage& stage, const DdSurface& surface) {
  REQUIRE(stage.draw->SetDisplayMode(640, 480, 16, 0, 0) == DD_OK);
  REQUIRE(stage.draw->SetDisplayMode(640, 480, 32, 0, 0) == DD_OK);
  REQUIRE(surface->IsLost() == DDERR_SURFACELOST);
}

TEST_CASE("a flip chain's back buffer, with the palette on the primary") {
  for (const PixelFormat format : {PixelFormat::Indexed8, PixelFormat::Rgb565, PixelFormat::Xrgb8888}) {
    Stage stage;
    stage.GoFullScreen(8 * BytesPerPixel(format));
    const DdSurface front = stage.FlipChain(2), back = BackOf(front), sprite = stage.Offscreen(MasksOf(format));
    for (const DirectDrawMode mode : kModes) {
      Judge judge({mode});
      DirectDrawTarget target(back.Get(), judge.options);
      for (int frame = 0; frame < 2; ++frame) {
        judge.palette = RandomColors(judge.random);
        if (format == PixelFormat::Indexed8) REQUIRE(front->SetPalette(stage.Palette(judge.palette).Get()) == DD_OK);
        judge.Check(target, back, format);
        CHECK(front->Flip(nullptr, DDFLIP_WAIT) == DD_OK);
      }
      target.SetSurface(sprite.Get());
      judge.Check(target, sprite, format);
    }
  }
}

TEST_CASE("a windowed primary is drawn on only within its window") {
  const Stage stage;
  ShowWindow(stage.window, SW_SHOW);
  const DdSurface primary = stage.Make(Description(0, DDSCAPS_PRIMARYSURFACE));
  ComPtr<IDirectDrawClipper> clipper;
  REQUIRE(stage.draw->CreateClipper(0, clipper.GetAddressOf(), nullptr) == DD_OK);
  REQUIRE(clipper->SetHWnd(0, stage.window) == DD_OK);
  REQUIRE(primary->SetClipper(clipper.Get()) == DD_OK);
  for (const DirectDrawMode mode : kModes) {
    const Judge judge({mode}, {});
    DirectDrawTarget target(primary.Get(), judge.options);
    // The primary is the screen, and only the window's part of that is certain to keep what is written.
    Pixels expected = Read(primary, PixelFormat::Xrgb8888);
    const Pixels before = expected;
    SurfaceTarget reference(expected.surface());
    reference.SetClip({100, 80, 200, 150});
    const Color color(255, 90, mode == DirectDrawMode::Smooth ? 0 : 200);
    CHECK(Text(judge.font, target).Render(80, 75, "Over the corner", color));
    Text(judge.expected_font, reference).Render(80, 75, "Over the corner", color);
    CHECK(LargestDifference(expected, before) > 0);
    CHECK(LargestDifference(Read(primary, PixelFormat::Xrgb8888), expected) == 0);
  }
}

TEST_CASE("video memory, also after a loss that we or the host restore") {
  const Stage stage;
  for (const PixelFormat format : {PixelFormat::Rgb565, PixelFormat::Xrgb8888}) {
    const DdSurface surface = stage.Offscreen(MasksOf(format), {97, 61}, DDSCAPS_VIDEOMEMORY);
    for (const DirectDrawMode mode : kModes) {
      Judge judge({mode});
      judge.inks = {{0, 0, 0}, {0, 0, 1}, {0, 0, 8}};
      DirectDrawTarget target(surface.Get(), judge.options);
      judge.Check(target, surface, format);

      Lose(stage, surface);
      CHECK(Text(judge.font, target).Render(0, 0, "abc").system_code == 0);
      judge.Check(target, surface, format);

      // Wine keeps the pixels of a lost surface, and Windows does not.
      Lose(stage, surface);
      for (const DdSurface& each : stage.Surfaces()) {
        if (each->IsLost() == DD_OK) continue;
        REQUIRE(each->Restore() == DD_OK);
        Write(each, Pixels::Noise(judge.random, Read(each, format).size, format));
      }
      judge.Check(target, surface, format);
    }
  }
}

TEST_CASE("a lost back buffer is restored through its front") {
  Stage stage;
  stage.GoFullScreen(32);
  const DdSurface front = stage.FlipChain(1), back = BackOf(front);
  for (const DirectDrawMode mode : kModes) {
    Judge judge({mode});
    DirectDrawTarget target(back.Get(), judge.options);
    CHECK(target.Prepare(judge.font));
    Lose(stage, back);
    CHECK(Text(judge.font, target).Render(0, 0, "abc").system_code == 0);
    CHECK(front->IsLost() == DD_OK);
    judge.Check(target, back, PixelFormat::Xrgb8888);
  }
}

}  // namespace
}  // namespace fontbake::test
