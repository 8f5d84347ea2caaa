// Old games often run on a library that stands in for DirectDraw, such as cnc-ddraw.
#include "wrapper.h"

#include "stage.hpp"

namespace fontbake::test {
namespace {

struct Wrapped {
  DdSurface Wrap(const DdSurface& real) const {
    DdSurface wrapper;
    *wrapper.GetAddressOf() = WrapSurface(real.Get(), maker.Get());
    return wrapper;
  }

  Wrapped() { *maker.GetAddressOf() = WrapDirectDraw(stage.draw.Get()); }
  Wrapped(const Wrapped&) = delete;
  Wrapped& operator=(const Wrapped&) = delete;
  ~Wrapped() { CHECK(maker.Reset() == 0); }

  Stage stage;
  ComPtr<IDirectDraw7> maker;
};

Colors Faded(Colors colors) {
  for (Color& color : colors) color = Multiply(color, Color(128, 128, 128));
  return colors;
}

TEST_CASE_FIXTURE(Wrapped, "wrapper: 8 bits follow the palette of a primary that cannot be reached") {
  stage.GoFullScreen(8);
  const DdSurface front = stage.FlipChain(1);
  for (const DdSurface& surface : {BackOf(front), stage.Offscreen(MasksOf(PixelFormat::Indexed8))}) {
    for (const DirectDrawMode mode : kModes) {
      Judge judge({mode});
      DirectDrawTarget target(Wrap(surface).Get(), judge.options);
      for (int level = 0; level < 2; ++level) {
        const auto palette = stage.Palette(judge.palette = RandomColors(judge.random));
        REQUIRE(front->SetPalette(palette.Get()) == DD_OK);
        CHECK(target.Prepare(judge.font));
        judge.Check(target, surface, PixelFormat::Indexed8, 4);
        CHECK(front->Flip(nullptr, DDFLIP_WAIT) == DD_OK);
        SetEntries(palette.Get(), judge.palette = Faded(judge.palette));
        judge.Check(target, surface, PixelFormat::Indexed8, 4);
      }
    }
  }
}

TEST_CASE_FIXTURE(Wrapped, "wrapper: a screen without a palette lends no colours to 8 bits") {
  stage.GoFullScreen(16);
  const DdSurface front = stage.FlipChain(1), surface = stage.Offscreen(MasksOf(PixelFormat::Indexed8));
  CHECK(DirectDrawTarget(Wrap(surface).Get()).Begin().code == DrawError::BadTarget);
}

TEST_CASE_FIXTURE(Wrapped, "wrapper: the atlas stays when the surface changes") {
  const DDPIXELFORMAT format = MasksOf(PixelFormat::Xrgb8888);
  const DdSurface first = stage.Offscreen(format), second = stage.Offscreen(format);
  Judge judge({DirectDrawMode::KeyedBlit});
  DirectDrawTarget target(Wrap(first).Get(), judge.options);
  CHECK(target.Prepare(judge.font));
  target.SetSurface(Wrap(second).Get());
  CHECK(stage.Surfaces().size() == 3);
  judge.Check(target, second, PixelFormat::Xrgb8888);
}

}  // namespace
}  // namespace fontbake::test
