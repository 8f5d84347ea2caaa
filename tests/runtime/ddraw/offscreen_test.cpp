#include "runtime/targets/ddraw/surfaces.hpp"
#include "stage.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/saved_fonts.hpp"

namespace fontbake::test {
namespace {

const DDPIXELFORMAT kTrueColor = MasksOf(PixelFormat::Xrgb8888);

TEST_CASE("every depth equals the surface target, with a padded pitch and with a clipper") {
  const Stage stage;
  for (const DirectDrawMode mode : kModes) {
    Judge judge({mode});
    DirectDrawTarget target(nullptr, judge.options);
    judge.palette = RandomColors(judge.random);
    for (const PixelFormat format : {PixelFormat::Indexed8, PixelFormat::Rgb555, PixelFormat::Rgb565,
                                     PixelFormat::Rgb888, PixelFormat::Xrgb8888, PixelFormat::Argb8888}) {
      const DdSurface surface = stage.Offscreen(MasksOf(format));
      if (format == PixelFormat::Indexed8) surface->SetPalette(stage.Palette(judge.palette).Get());
      target.SetSurface(surface.Get());
      judge.clips = {kEverywhere};
      judge.Check(target, surface, format);
      judge.clips = {{3, 2, 30, 20}, {50, 10, 47, 25}, {0, 40, 60, 21}};
      stage.Clip(surface, judge.clips);
      judge.Check(target, surface, format);
      target.SetClip({10, 5, 60, 45});
      for (Rect& clip : judge.clips) clip = Intersect(clip, {10, 5, 60, 45});
      judge.Check(target, surface, format);
      target.ResetClip();
    }
  }
}

TEST_CASE("a dialogue box in each saved font and mode") {
  const Stage stage;
  Random random(1);
  const Pixels start = Pixels::Noise(random, kDialogueScreen, PixelFormat::Xrgb8888);
  const DdSurface surface = stage.Offscreen(kTrueColor, kDialogueScreen);
  for (const std::string name : kSavedFonts) {
    const Font font = LoadSaved(name);
    for (const DirectDrawMode mode : kModes) {
      INFO(name, ", mode ", int(mode));
      Write(surface, start);
      const Pixels expected =
          DialogueOn(Read(surface, start.format), mode == DirectDrawMode::Smooth ? font : Thresholded(font));
      DirectDrawTarget target(surface.Get(), {mode});
      DrawDialogue(target, font);
      CHECK(LargestDifference(Read(surface, start.format), expected) == 0);
    }
  }
}

TEST_CASE("formats of which Wine makes no surface are told by their masks") {
  CHECK(ddraw::FormatOf(MasksOf(PixelFormat::Abgr8888)) == PixelFormat::Abgr8888);
  for (const PixelFormat format : {PixelFormat::Rgb555, PixelFormat::Rgb565, PixelFormat::Rgb888}) {
    DDPIXELFORMAT swapped = MasksOf(format);
    std::swap(swapped.dwRBitMask, swapped.dwBBitMask);
    CHECK_FALSE(ddraw::FormatOf(swapped).has_value());
  }
}

TEST_CASE("keyed blits draw the key's own colours, overflow the atlas, and tile glyphs larger than it") {
  const Stage stage;
  for (const PixelFormat format : {PixelFormat::Rgb565, PixelFormat::Xrgb8888}) {
    const DdSurface surface = stage.Offscreen(MasksOf(format), {400, 330});
    Judge judge({DirectDrawMode::KeyedBlit}, {});
    DirectDrawTarget target(surface.Get(), judge.options);
    judge.inks = {{0, 0, 0}, {0, 0, 1}, {0, 0, 8}, {0, 0, 2}, {0, 0, 16}, {255, 0, 255}};
    judge.Check(target, surface, format);
    judge.inks.clear();
    judge.Check(target, surface, format, 100);
    judge.largest_scale = 64;
    judge.Check(target, surface, format, 8);
    CHECK(stage.Surfaces().size() == 2);
  }
}

TEST_CASE("8 bits: no palette, a chosen one that changes, reserved entries, one index") {
  const Stage stage;
  const DdSurface surface = stage.Offscreen(MasksOf(PixelFormat::Indexed8));
  for (const DirectDrawMode mode : kModes) {
    Judge judge({mode});
    const auto draw_once = [&] {
      DirectDrawTarget target(surface.Get(), judge.options);
      return Text(judge.font, target).Render(0, 0, "a").code;
    };
    CHECK(draw_once() == DrawError::BadTarget);

    judge.palette = RandomColors(judge.random);
    const auto palette = stage.Palette(judge.palette);
    judge.options.palette = palette.Get();
    judge.options.reserved.fill(true);
    CHECK(draw_once() == DrawError::BadTarget);
    CHECK(References(palette.Get()) == 1);

    std::fill_n(judge.options.reserved.begin(), 100, false);
    DirectDrawTarget target(surface.Get(), judge.options);
    judge.inks = {judge.palette[0], judge.palette[1], judge.palette[200]};
    judge.largest_scale = 1;
    judge.Check(target, surface, PixelFormat::Indexed8);
    SetEntries(palette.Get(), judge.palette = RandomColors(judge.random));
    judge.Check(target, surface, PixelFormat::Indexed8);

    for (const std::uint8_t index : {0, 1, 255}) {
      judge.options = {mode, nullptr, {}, index, static_cast<std::uint8_t>(index + 1)};
      DirectDrawTarget one_index(surface.Get(), judge.options);
      judge.Check(one_index, surface, PixelFormat::Indexed8);
    }
  }
}

TEST_CASE("a surface of the first DirectDraw, after one of another object") {
  const Stage stage;
  ComPtr<IDirectDraw> old_draw;
  REQUIRE(DirectDrawCreate(nullptr, old_draw.GetAddressOf(), nullptr) == DD_OK);
  REQUIRE(old_draw->SetCooperativeLevel(nullptr, DDSCL_NORMAL) == DD_OK);
  DDSURFACEDESC wanted{};
  wanted.dwSize = sizeof wanted;
  wanted.dwFlags = DDSD_CAPS | DDSD_WIDTH | DDSD_HEIGHT;
  wanted.ddsCaps.dwCaps = DDSCAPS_OFFSCREENPLAIN | DDSCAPS_SYSTEMMEMORY;
  wanted.dwWidth = wanted.dwHeight = 50;
  ComPtr<IDirectDrawSurface> old_surface;
  REQUIRE(old_draw->CreateSurface(&wanted, old_surface.GetAddressOf(), nullptr) == DD_OK);
  DdSurface view;
  old_surface->QueryInterface(IID_IDirectDrawSurface7, reinterpret_cast<void**>(view.GetAddressOf()));
  for (const DirectDrawMode mode : kModes) {
    Judge judge({mode});
    DirectDrawTarget target(stage.Offscreen(kTrueColor).Get(), judge.options);
    CHECK(target.Prepare(judge.font));
    target.SetSurface(old_surface.Get());
    CHECK(stage.Surfaces().empty());
    judge.Check(target, view, PixelFormat::Xrgb8888);
  }
  CHECK(view.Reset() == 0);
  CHECK(old_surface.Reset() == 0);
  CHECK(old_draw.Reset() == 0);
}

TEST_CASE("failures are values") {
  const Stage stage;
  const DdSurface surface = stage.Offscreen(kTrueColor);
  DDPIXELFORMAT four_bits = MasksOf(PixelFormat::Rgb565);
  four_bits.dwRBitMask = 0xF00;
  four_bits.dwGBitMask = 0xF0;
  four_bits.dwBBitMask = 0xF;
  for (const DirectDrawMode mode : kModes) {
    Judge judge({mode});
    DirectDrawTarget target(nullptr, judge.options);
    Text text(judge.font, target);
    CHECK(text.Render(9, 9, "abc").code == DrawError::BadTarget);
    target.SetSurface(stage.draw.Get());
    CHECK(text.Render(9, 9, "abc").system_code == E_NOINTERFACE);
    target.SetSurface(stage.Offscreen(four_bits).Get());
    CHECK(text.Render(9, 9, "abc").code == DrawError::BadTarget);

    target.SetSurface(surface.Get());
    HDC dc = nullptr;
    REQUIRE(surface->GetDC(&dc) == DD_OK);
    const DrawResult busy = text.Render(9, 9, "abc");
    CHECK(busy.code == DrawError::System);
    CHECK(busy.system_code == DDERR_SURFACEBUSY);
    surface->ReleaseDC(dc);
    judge.Check(target, surface, PixelFormat::Xrgb8888);
  }
}

TEST_CASE("changing the surface or destroying the target within a bracket unlocks") {
  const Stage stage;
  const DdSurface first = stage.Offscreen(kTrueColor), second = stage.Offscreen(kTrueColor, {200, 90});
  Judge judge({});
  {
    DirectDrawTarget target(first.Get());
    CHECK(target.Begin());
    target.SetSurface(second.Get());
    CHECK(Text(judge.font, target).Render(120, 70, "abc"));
  }
  const auto is_blank = [](const Pixels& pixels) { return pixels.bytes == Pixels(pixels.size, pixels.format).bytes; };
  CHECK(is_blank(Read(first, PixelFormat::Xrgb8888)));
  CHECK_FALSE(is_blank(Read(second, PixelFormat::Xrgb8888)));
}

TEST_CASE("a warm frame does not allocate, and Release frees the atlas") {
  const Stage stage;
  const DdSurface surface = stage.Offscreen(kTrueColor);
  stage.Clip(surface, {{0, 0, 20, 20}, {30, 0, 60, 60}});
  for (const DirectDrawMode mode : kModes) {
    const Judge judge({mode});
    DirectDrawTarget target(surface.Get(), judge.options);
    Text text(judge.font, target);
    CHECK(target.Prepare(judge.font));
    CHECK(text.Render(0, 0, "a"));
    CHECK(AllocationsOf([&] { text.Render(0, 0, "Other glyphs", {1, 2, 3}); }) == 0);
    target.Release(judge.font);
    CHECK(stage.Surfaces().size() == 1);
  }
}

TEST_CASE("10,000 rounds leave no reference and no surface") {
  const Stage stage;
  Judge judge({});
  const DdSurface surface = stage.Offscreen(MasksOf(PixelFormat::Indexed8));
  const auto palette = stage.Palette(RandomColors(judge.random));
  surface->SetPalette(palette.Get());
  stage.Clip(surface, {{0, 0, 50, 50}});
  ComPtr<IDirectDrawClipper> clipper;
  surface->GetClipper(clipper.GetAddressOf());
  const auto counts = [&] {
    return std::vector<std::size_t>{References(stage.draw.Get()), References(surface.Get()), References(palette.Get()),
                                    References(clipper.Get()), stage.Surfaces().size()};
  };
  const auto before = counts();
  int drawn = 0;
  for (int round = 0; round < 10'000; ++round) {
    DirectDrawOptions options{kModes[round % 2]};
    if (round % 20 >= 2) options.index = 7;  // Setting up a palette's blends takes most of a round.
    DirectDrawTarget target(surface.Get(), options);
    if (Text(judge.font, target).Render(5, 5, "ab")) ++drawn;
  }
  CHECK(drawn == 10'000);
  CHECK(counts() == before);
}

}  // namespace
}  // namespace fontbake::test
