// The PlayStation 2 target's frames, from an emulator, against the surface target's.
#include "emulator.hpp"

#include <functional>

#include <fontbake/text.hpp>

#include "gif.hpp"
#include "tests/support/saved_fonts.hpp"
#ifdef FONTBAKE_CAN_BAKE
#include "serif.hpp"
#endif

namespace fontbake::test {
namespace {

using Scene = std::function<void(Target&)>;

constexpr Size kScreen{384, 192};
constexpr Rect kWholeScreen{0, 0, kScreen.width, kScreen.height};
constexpr int kOpaque = 2, kTranslucent = 4, kTintedGrey = 4, kOverlap = 1;  // In levels.

void Fill(Pixels& pixels, const Rect& rect, Color color) {
  for (int y = rect.y; y < rect.bottom(); ++y) {
    for (int x = rect.x; x < rect.right(); ++x) std::memcpy(pixels.at(x, y), &color, sizeof color);
  }
}

// Stripes of black, white and two colours, which all text crosses.
Pixels Ground() {
  const Color colors[] = {{0, 0, 0}, {255, 255, 255}, {20, 40, 90}, {240, 220, 160}};
  Pixels ground(kScreen, PixelFormat::Abgr8888);
  for (int i = 0; i < kScreen.width / 32; ++i) Fill(ground, {32 * i, 0, 32, kScreen.height}, colors[i % 4]);
  return ground;
}

Font MakeFont(unsigned seed, FontTraits traits = {}) {
  Random random(seed);
  traits.overhang = false;
  return RandomFont(random, traits);
}

// Over the whole screen and past each of its edges, with a colour for each line.
Scene Page(const Font& font, const Style& style = {}, const Rect& clip = kEverywhere) {
  return [=](Target& target) {
    Random random(7);
    target.SetClip(clip);
    for (int y = -7, line = 0; y < kScreen.height; y += font.line_height() * style.scale_y, ++line) {
      Color color = line == 1 ? Color() : line == 2 ? Color(0, 0, 0) : random.OpaqueColor();
      if (style.color.a < 255) color.a = line < 4 ? line * line * line * 9 : random.Byte();
      std::string text = RandomText(random, 90);
      std::replace(text.begin(), text.end(), '\n', ' ');
      CHECK(Text(font, target, style).Render(-random.Between(1, 30), y, text, color));
    }
  };
}

Style Scaled(int x, int y, int alpha = 255) {
  Style style;
  style.scale_x = x, style.scale_y = y, style.color.a = alpha;
  return style;
}

Bytes Stream(const Scene& scene, const Ps2Options& options = {}, std::size_t qwords = 1 << 17) {
  Bytes stream;
  std::vector<Qword> memory(qwords);
  Ps2Target target(memory.data(), qwords * 16, kFirstFreeGsPage, qwords < 1000 ? FlushingTo(stream, options) : options);
  target.Begin();
  scene(target);
  REQUIRE(target.End());
  Append(stream, target.Packet());
  return stream;
}

Pixels Expected(const Scene& scene) {
  Pixels pixels = Ground();
  SurfaceTarget target(pixels.surface());
  scene(target);
  REQUIRE(LargestDifference(pixels, Ground()) > 100);
  return pixels;
}

int Difference(const Scene& scene, const Ps2Options& options = {}) {
  return LargestDifference(Emulate(Ground(), Stream(scene, options), {options.origin, options.context}),
                           Expected(scene));
}

// A game's flat sprite. It sets only what a game sets for each.
void AppendBox(Bytes& stream, const Rect& rect, Color color, std::uint32_t z, bool blended = false) {
  const auto corner = [z](int x, int y) { return GsRegister{kXyz2, Halves((2048 + x) << 4 | (2048U + y) << 20, z)}; };
  AppendWrites(stream, {{kPrim, blended ? 0x46U : 0x6U},
                        {kRgbaq, Halves(color.r | color.g << 8 | color.b << 16 | 128U << 24, 0)},
                        corner(rect.x, rect.y),
                        corner(rect.right(), rect.bottom())});
}

}  // namespace

TEST_CASE("tints and alpha, at each scale, on dark and light grounds and over every edge") {
  const Font font = MakeFont(1);
  for (const Size scale : {Size{1, 1}, Size{1, 2}, Size{3, 3}, Size{7, 5}}) {
    CAPTURE(scale.height);
    CHECK(Difference(Page(font, Scaled(scale.width, scale.height))) <= kOpaque);
  }
  CHECK(Difference(Page(font, Scaled(1, 1, 100))) <= kTranslucent);
}

TEST_CASE("full coverage is exactly the colour, and no coverage leaves the ground as it is") {
  Random random(2);
  FontParts parts = RandomFontParts(random);
  MapAlpha(parts, [](int coverage) { return coverage == 0 ? 0 : 255; });
  CHECK(Difference(Page(Require(Font::Make(parts)))) == 0);
}

TEST_CASE("without the half pixel, the frame is wrong") {
  const Scene scene = Page(MakeFont(1), Scaled(3, 3));
  Bytes stream = Stream(scene);
  const Gif gif(stream);
  for (std::size_t i = 0; i < gif.sprites.size(); ++i) {
    Gif::Sprite sprite = gif.sprites[i];
    sprite.xyz0 += 0x80008, sprite.xyz1 += 0x80008;
    std::memcpy(&stream[gif.sprite_offsets[i]], &sprite, sizeof sprite);
  }
  CHECK(LargestDifference(Emulate(Ground(), stream), Expected(scene)) > 100);
}

TEST_CASE("nothing wraps around at either end of the GS's coordinates") {
  const Font font = MakeFont(3);
  for (const Point origin : {Point{0, 0}, Point{4096 - kScreen.width, 4096 - kScreen.height}}) {
    for (const int scale : {1, 3}) {
      CAPTURE(origin.x);
      CAPTURE(scale);
      Ps2Options options;
      options.origin = origin;
      const auto scene = [&](Target& target) {
        Page(font, Scaled(scale, scale))(target);
        for (const Point far : {Point{4106, 9}, Point{-4086, 9}, Point{9, 4106}, Point{9, -4086}, Point{65545, 9}})
          Text(font, target).Render(far.x, far.y, "far");
      };
      CHECK(Difference(scene, options) <= kOpaque);
    }
  }
}

TEST_CASE("the clip rectangle cuts glyphs, also in mid-texel") {
  for (const int scale : {1, 3, 8})
    CHECK(Difference(Page(MakeFont(4), Scaled(scale, scale), {37, 20, 290, 147})) <= kOpaque);
}

TEST_CASE("coloured, two-page, large and outlined fonts") {
  FontTraits colored, large, outlined;
  colored.color = true, large.pages = 2, large.size = 130, outlined.outline = true;
  CHECK(Difference(Page(MakeFont(5, colored))) <= kTintedGrey);
  CHECK(Difference(Page(MakeFont(5, colored), Scaled(1, 1, 100))) <= kTranslucent);
  CHECK(Difference(Page(MakeFont(6, large))) <= kOpaque);
  CHECK(Difference(Page(MakeFont(7, outlined))) <= kOpaque + kOverlap);
}

TEST_CASE("a dialogue box in each saved font") {
  for (const std::string name : kSavedFonts) {
    CAPTURE(name);
    CHECK(Difference([font = LoadSaved(name)](Target& target) { DrawDialogue(target, font); }) <=
          kTintedGrey + kOverlap);
  }
}

TEST_CASE("at 4 bits, a font is the same font with 16 levels") {
  Random random(8);
  FontTraits traits;
  traits.overhang = false, traits.size = 24;
  FontParts parts = RandomFontParts(random, traits);
  Ps2Options options;
  options.depth = Ps2Depth::Bits4;
  const Scene scene = Page(Require(Font::Make(parts)));
  MapAlpha(parts, [](int coverage) { return (coverage + 8) / 17 * 17; });
  const Pixels expected = Expected(Page(Require(Font::Make(parts))));
  for (const std::size_t qwords : {1 << 17, 18})
    CHECK(LargestDifference(Emulate(Ground(), Stream(scene, options, qwords)), expected) <= kOpaque);
}

TEST_CASE("several fonts in a frame, one in another's pages, in one packet and in many") {
  FontTraits colored;
  colored.color = true;
  const Font fonts[] = {MakeFont(9), MakeFont(10, colored), MakeFont(11), MakeFont(12)};
  const auto scene = [&](Target& target) {
    Random random(1);
    for (int line = 0; line < 13; ++line) {
      if (line == 6) target.Release(fonts[0]);
      Text(fonts[line % 3 + (line < 6 ? 0 : 1)], target)
          .Render(2, 14 * line, "Sphinx of black quartz, judge my vow!", random.OpaqueColor());
    }
  };
  for (const std::size_t qwords : {1 << 17, 100, 18})
    CHECK(LargestDifference(Emulate(Ground(), Stream(scene, {}, qwords)), Expected(scene)) <= kOpaque);
}

TEST_CASE("a text with more glyphs than a GIF tag has loops") {
  const Font font = MakeFont(13);
  std::string text;
  for (int line = 0; line < 140; ++line) text += std::string(250, static_cast<char>('!' + line % 90)) + "\n";
  // The screen shows the lines on both sides of glyph 32767.
  const auto scene = [&](Target& target) { Text(font, target).Render(0, -125 * font.line_height(), text); };
  Ps2Options options;
  options.origin.x = 16;
  REQUIRE(Gif(Stream(scene, options)).sprites.size() > 34000);
  CHECK(Difference(scene, options) <= kOpaque);
}

TEST_CASE("in either context, whatever state other code has left") {
  const Scene scene = Page(MakeFont(14), Scaled(1, 2));
  for (const int context : {1, 2}) {
    Ps2Options options;
    options.context = context;
    Bytes stream;
    AppendWrites(stream, {{kPabe, 1},
                          {kPrMode, 0},
                          {kPrModeCont, 0},
                          {kColClamp, 0},
                          {kDimx, ~0ULL},
                          {kDthe, 1},
                          {kPrim, 3},
                          {kRgbaq, 0},
                          {kXyz2, 0}});
    for (const int each : {1, 2}) {
      AppendWrites(stream, {InContext(each, kAlpha, 0x89), InContext(each, kTest, 0x1C001),
                            InContext(each, kTex1, 0x61), InContext(each, kClamp, 0xF), InContext(each, kFba, 1),
                            InContext(each, kTex0, Halves(0x13 << 20 | 1 << 14, 1 << 29))});
    }
    const Bytes text = Stream(scene, options);
    Append(stream, text.data(), text.size());
    CHECK(LargestDifference(Emulate(Ground(), stream, {options.origin, context}), Expected(scene)) <= kOpaque);
  }
}

TEST_CASE("the game's sprites after the text") {
  const Scene scene = Page(MakeFont(15));
  const Rect box{40, 30, 200, 100};
  Pixels expected = Expected(scene);
  Ps2Options options;
  options.z = 1000;
  // Depth "greater", which the text's Z would fail if it had been written; and a blend that gives the source's colour.
  const GsRegister game[] = {{kTest, 0x70000}, {kAlpha, 0x2A}};
  const Color color(200, 30, 60);
  SUBCASE("with nothing to put back") {}
  SUBCASE("with the game's registers put back") { options.restore = game, options.restore_count = 2; }
  Bytes stream = Stream(scene, options);
  AppendBox(stream, box, color, 1, options.restore != nullptr);
  if (options.restore != nullptr) AppendBox(stream, kWholeScreen, color, 0);  // Hidden, if TEST is the game's.
  Fill(expected, box, color);
  CHECK(LargestDifference(Emulate(Ground(), stream), expected) <= kOpaque);
}

TEST_CASE("with the depth test, text is behind what is nearer") {
  const Scene scene = Page(MakeFont(16));
  const Rect box{40, 30, 200, 100};
  Ps2Options options;
  options.z = 1000, options.depth_test = true;
  Bytes stream;
  AppendWrites(stream, {{kPrModeCont, 1}, {kTest, 0x30000}});
  AppendBox(stream, box, {200, 30, 60}, 1001);
  const Bytes text = Stream(scene, options);
  Append(stream, text.data(), text.size());
  Pixels expected = Expected(scene);
  Fill(expected, box, {200, 30, 60});
  CHECK(LargestDifference(Emulate(Ground(), stream), expected) <= kOpaque);
}

#ifdef FONTBAKE_CAN_BAKE
TEST_CASE("the default bake of Liberation Serif") {
  const Font font = BakeSerif();
  const auto scene = [&](Target& target) {
    Text(font, target).Render(4, 0, kProse, {255, 120, 0});
    Text(font, target, Scaled(1, 2)).Render(4, 64, kProse, {0, 160, 255});
  };
  CHECK(Difference(scene) <= kOpaque + kOverlap);
}
#endif

}  // namespace fontbake::test
