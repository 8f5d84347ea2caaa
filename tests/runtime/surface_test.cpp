#include <algorithm>
#include <climits>
#include <cmath>
#include <cstring>

#include <fontbake/text.hpp>

#include "reference.hpp"
#include "runtime/targets/surface/weight.hpp"
#include "tests/support/allocations.hpp"

#ifdef FONTBAKE_SIMD
#include <hwy/targets.h>
#endif
#ifdef __unix__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace fontbake::test {
namespace {

// Runs `test` once for each instruction set that this CPU has, the scalar one among them.
template <class Test>
void OnEachInstructionSet(Test test) {
#ifdef FONTBAKE_SIMD
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    INFO(doctest::String(hwy::TargetName(target)));
    hwy::SetSupportedTargetsForTest(target);
    test();
  }
  hwy::SetSupportedTargetsForTest(0);
#else
  test();
#endif
}

Scene RandomScene(Random& random, Size size, PixelFormat format) {
  Scene scene;
  scene.text = RandomText(random, random.Between(1, 40));
  scene.at = {random.Between(-20, size.width / 2), random.Between(-12, size.height / 2)};
  scene.centered = random.OneIn(4);
  Style& style = scene.style;
  style.color = random.OneIn(5) ? Color() : random.OpaqueColor();
  if (random.OneIn(3)) style.color.a = random.Byte();
  style.outline_color = {random.Byte(), random.Byte(), random.Byte(), random.OneIn(2) ? 255 : random.Byte()};
  style.fixed_pitch = random.OneIn(6);
  if (random.OneIn(3)) style.scale_x = random.Between(1, 5), style.scale_y = random.Between(1, 3);
  if (random.OneIn(4)) style.letter_spacing = random.Between(-3, 3), style.line_spacing = random.Between(-5, 3);
  if (random.OneIn(2)) {
    scene.clip = {random.Between(-5, 30), random.Between(-5, 20), random.Between(0, random.OneIn(4) ? 12 : size.width),
                  random.Between(0, size.height)};
  }
  if (format == PixelFormat::Indexed8 && random.OneIn(2)) {
    for (int i = 0; i < 256; ++i) scene.palette.push_back(random.OpaqueColor());
  }
  return scene;
}

void Draw(const Font& font, const Scene& scene, SurfaceTarget& target) {
  bool odd[256];
  for (int i = 0; i < 256; ++i) odd[i] = i % 2 == 1;
  scene.palette.empty() ? target.SetIndex(7, 7, 7) : target.SetPalette(scene.palette.data(), 256, odd);
  target.SetClip(scene.clip);
  Text text(font, target, scene.style);
  const auto [x, y] = scene.at;
  REQUIRE((scene.centered ? text.RenderCenter(x, y, scene.text) : text.Render(x, y, scene.text)));
}

PixelFormat AnyFormat(Random& random) { return static_cast<PixelFormat>(random.Between(0, 6)); }

TEST_CASE("every format and instruction set draws the reference renderer's bytes") {
  OnEachInstructionSet([] {
    Random random(1);
    SurfaceTarget target;  // One for all, so that prepared fonts meet new pitches and formats.
    int changed = 0;
    for (int f = 0; f < 12; ++f) {
      const FontParts parts =
          RandomFontParts(random, {random.Between(5, 22), 1 + f % 2, f % 3 == 0, f % 4 < 2, f % 5 == 0});
      const Font font = Require(Font::Make(parts));
      for (int round = 0; round < 40; ++round) {
        INFO("font ", f, ", round ", round);
        const Pixels before = Pixels::Noise(random, {random.Between(60, 160), 50}, AnyFormat(random));
        const Scene scene = RandomScene(random, before.size, before.format);
        Pixels expected = before, drawn = before;
        DrawReference(parts, scene, expected);
        target.SetSurface(drawn.surface());
        Draw(font, scene, target);
        REQUIRE(LargestDifference(drawn, expected) == 0);
        changed += drawn.bytes != before.bytes ? 1 : 0;
      }
    }
    CHECK(changed > 300);
  });
}

TEST_CASE("long lines of a prepared font draw the reference renderer's bytes, however their inks overlap") {
  OnEachInstructionSet([] {
    Random random(8);
    for (int round = 0; round < 24; ++round) {
      INFO("round ", round);
      const FontParts parts =
          RandomFontParts(random, {random.OneIn(4) ? 30 : 6, 1, random.OneIn(2), false, random.OneIn(3)});
      const Font font = Require(Font::Make(parts));
      Scene scene;
      scene.text = RandomLine(random, 300);
      scene.at = {random.Between(0, 40), 20};
      scene.style.color = {random.Byte(), random.Byte(), random.Byte(), random.OneIn(2) ? 255 : 140};
      scene.style.letter_spacing = random.Between(-3, 1);
      Pixels expected = Pixels::Noise(random, {1100, 80}, kDirectFormats[round % 6]), drawn = expected;
      DrawReference(parts, scene, expected);
      SurfaceTarget target(drawn.surface());
      target.Prepare(font);
      Draw(font, scene, target);
      REQUIRE(LargestDifference(drawn, expected) == 0);
    }
  });
}

TEST_CASE("a font with more spans than a target keeps is drawn whole, and without allocating") {
  Random random(9);
  Image page = Image::Blank(1024, 1024);
  for (std::uint8_t& coverage : page.pixels) coverage = random.Byte() | 1;
  FontParts parts = OneGlyphParts(page, U'A');
  for (char32_t c = U'B'; c <= U'F'; ++c) parts.Add(c, {0, {{static_cast<int>(c - U'A'), 0, 1000, 1024}, {}}, {}});
  const Font font = Require(Font::Make(parts));
  Scene scene;
  scene.text = "BCDEFBC";
  Pixels expected({1000, 8}, PixelFormat::Xrgb8888), drawn = expected;
  DrawReference(parts, scene, expected);
  SurfaceTarget target(drawn.surface());
  target.Prepare(font);
  CHECK(AllocationsOf([&] { Text(font, target).Render(0, 0, scene.text); }) == 0);
  CHECK(LargestDifference(drawn, expected) == 0);
}

TEST_CASE("each coverage has a weight that is exact for every difference") {
  int wrong = 0;
  for (int coverage = 0; coverage < 256; ++coverage) {
    for (int x = -255; x <= 255; ++x)
      wrong += surface::ApplyWeight(x, surface::kWeights[coverage]) != std::lround(x * coverage / 255.0);
  }
  CHECK(wrong == 0);
}

TEST_CASE("blending is exact for every coverage over every destination") {
  Image page = Image::Blank(256, 256);
  for (std::size_t i = 0; i < 65536; ++i) page.pixels[i] = static_cast<std::uint8_t>(i);
  const FontParts parts = OneGlyphParts(page, U'A');
  const Font font = Require(Font::Make(parts));
  for (const PixelFormat format : {PixelFormat::Argb8888, PixelFormat::Rgb565}) {
    for (const Color color : {Color(0, 255, 127), Color(255, 0, 128), Color(77, 190, 3, 200)}) {
      Pixels before({272, 256}, format);
      for (std::size_t i = 0; i < before.bytes.size(); ++i)
        before.bytes[i] = i / before.pitch() * (i % 2 == 0 ? 1 : 37);
      Scene scene;
      scene.text = "A";
      scene.style.color = color;
      Pixels expected = before;
      DrawReference(parts, scene, expected);
      OnEachInstructionSet([&] {
        Pixels drawn = before;
        SurfaceTarget target(drawn.surface());
        Draw(font, scene, target);
        CHECK(LargestDifference(drawn, expected) == 0);
      });
    }
  }
}

TEST_CASE("a clipped draw is the crop of an unclipped one, with any pitch and alignment") {
  Random random(2);
  const Font font = RandomFont(random, {14, 1, true, true});
  for (int round = 0; round < 200; ++round) {
    const Pixels before = Pixels::Noise(random, {120, 40}, AnyFormat(random));
    Scene scene = RandomScene(random, before.size, before.format);
    const Rect clip = Intersect(std::exchange(scene.clip, kEverywhere), {0, 0, 120, 40});
    Pixels whole = before, expected = before;
    SurfaceTarget target(whole.surface());
    Draw(font, scene, target);
    for (int y = clip.y; y < clip.bottom(); ++y) {
      std::memcpy(expected.at(clip.x, y), whole.at(clip.x, y), clip.width * BytesPerPixel(before.format));
    }

    const int pitch = before.pitch() + random.Between(0, 9);
    std::vector<std::uint8_t> bottom_up(1 + pitch * 40);
    const auto row = [&](int y) { return &bottom_up[1 + (39 - y) * pitch]; };
    Pixels clipped = before;
    for (int y = 0; y < 40; ++y) std::memcpy(row(y), clipped.at(0, y), before.pitch());
    target.SetSurface({row(0), 120, 40, -pitch, before.format});
    scene.clip = clip;
    Draw(font, scene, target);
    for (int y = 0; y < 40; ++y) std::memcpy(clipped.at(0, y), row(y), before.pitch());
    REQUIRE(LargestDifference(clipped, expected) == 0);
  }
}

#ifdef __unix__
TEST_CASE("nothing outside the clip rectangle is read or written") {
  // Each row is three pages, of which only the middle one, in the rows of the clip rectangle, can be touched.
  const int page = static_cast<int>(sysconf(_SC_PAGESIZE)), rows = 40;
  auto* memory =
      static_cast<std::uint8_t*>(mmap(nullptr, 3 * page * rows, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  for (int y = 10; y < 30; ++y) REQUIRE(mprotect(memory + (3 * y + 1) * page, page, PROT_READ | PROT_WRITE) == 0);
  OnEachInstructionSet([&] {
    Random random(3);
    const Font font = RandomFont(random, {12, 1, false, true});
    for (int round = 0; round < 1000; ++round) {
      const PixelFormat format = AnyFormat(random);
      Scene scene = RandomScene(random, {100, rows}, format);
      scene.clip = {20, 10, 60, 20};
      const int first_byte = round % 2 == 0 ? page - 20 * BytesPerPixel(format) : 2 * page - 80 * BytesPerPixel(format);
      SurfaceTarget target({memory + first_byte, 100, rows, 3 * page, format});
      Draw(font, scene, target);
    }
  });
  CHECK(std::count(memory + 46 * page, memory + 47 * page, 0) < page);
  munmap(memory, 3 * page * rows);
}
#endif

TEST_CASE("coordinates far off the surface draw nothing") {
  Random random(4);
  Pixels pixels({64, 64}, PixelFormat::Xrgb8888);
  SurfaceTarget target(pixels.surface());
  target.SetClip({INT_MIN / 2, INT_MIN / 2, INT_MAX, INT_MAX});
  Text text(RandomFont(random), target);
  const std::string words = RandomText(random, 3000);
  for (const int scale : {1, 64}) {
    text.style().scale_x = text.style().scale_y = scale;
    for (const int far : {INT_MIN, INT_MIN + 5, -(1 << 24), 1 << 24, INT_MAX - 5, INT_MAX}) {
      CHECK((text.Render(far, 0, words) && text.Render(0, far, words) && text.RenderCenter(far, far, words)));
    }
  }
  CHECK(LargestDifference(pixels, Pixels(pixels.size, pixels.format)) == 0);
}

TEST_CASE("drawing a prepared font does not allocate") {
  Random random(5);
  const Font font = RandomFont(random, {12, 2, true, true, true});
  const std::string words = RandomText(random, 500);
  for (int round = 0; round < 30; ++round) {
    Pixels pixels({200, 100}, AnyFormat(random)), next({150, 100}, pixels.format);
    SurfaceTarget target(pixels.surface());
    const Scene scene = RandomScene(random, pixels.size, pixels.format);
    scene.palette.empty() ? target.SetIndex(1) : target.SetPalette(scene.palette.data(), 256);
    CHECK(AllocationsOf([&] { target.Prepare(font); }) > 0);
    CHECK(AllocationsOf([&] {
            Text text(font, target, scene.style);
            const DrawScope frame(target);
            text.Render(-3, -3, words);
            target.SetSurface(next.surface());
            text.printfc(100, 50, "%d %.2f %.100s", 12, 0.5, words.c_str());
          }) == 0);
    target.Release(font);
    CHECK(AllocationsOf([&] { target.Prepare(font); }) > 0);
  }
}

TEST_CASE("a font loaded in the place of another is not mistaken for it") {
  Random random(6);
  SurfaceTarget target;
  for (int round = 0; round < 20; ++round) {
    const FontParts parts = RandomFontParts(random);
    Pixels drawn({100, 20}, PixelFormat::Rgb888), expected = drawn;
    Scene scene;
    scene.text = "Reloaded";
    target.SetSurface(drawn.surface());
    Draw(Require(Font::Make(parts)), scene, target);
    DrawReference(parts, scene, expected);
    REQUIRE(LargestDifference(drawn, expected) == 0);
  }
}

TEST_CASE("a surface that cannot be drawn on is an error") {
  Random random(7);
  const Font font = RandomFont(random);
  std::uint32_t pixels[16 * 16] = {};
  for (const Surface& surface : {Surface(nullptr, 16, 16, 64), Surface(pixels, 16, 16, 16), Surface(pixels, -1, 16, 64),
                                 Surface(pixels, 1, 1, 1 << 20), Surface(pixels, 16, 16, 16, PixelFormat::Indexed8)}) {
    SurfaceTarget target(surface);
    CHECK(target.Prepare(font));
    CHECK(Text(font, target).Render(0, 0, "Hi").code == DrawError::BadTarget);
  }
}

}  // namespace
}  // namespace fontbake::test
