// A .fnt merges a letter with its effects. These tests check what fontbake makes of such a file later.
#include <fontbake/surface.hpp>
#include <fontbake/text.hpp>

#include "harness.hpp"
#include "tests/support/quad_rasterizer.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

constexpr const char* kSample = "Dragon Keep 42";
constexpr Size kScreen{320, 70};

Font Baked(const std::string& path, Words effects) {
  effects.insert(effects.begin(), {kSerif, "--size", "36", "--bold", "--chars", "32-126", "--no-kerning", "-o", path});
  Succeed(effects);
  return Require(LoadFont(path));
}

// The font with each pixel of its file in only one layer.
Font SplitByPixel(const Font& font) {
  FontParts parts = font.parts();
  for (Glyph& glyph : parts.glyphs) glyph.outline = std::exchange(glyph.hollow, {});
  return Require(Font::Make(std::move(parts)));
}

std::vector<std::uint32_t> Drawn(const Font& font, const Style& style) {
  std::vector<std::uint32_t> pixels(std::size_t{kScreen.width} * kScreen.height, 0x4080C0);
  SurfaceTarget target({pixels.data(), kScreen.width, kScreen.height, 4 * kScreen.width});
  REQUIRE(Text(font, target, style).Render(8, 8, kSample));
  return pixels;
}

// How many pixels are opaque at whole positions, as are all round them, but not half a pixel further on.
int CountSeams(const Font& font) {
  const auto draw = [&font](float shift) {
    QuadRasterizer screen(font, kScreen);
    static QuadStorage<1024> storage;
    QuadTarget quads(storage.buffer());
    quads.SetTransform(Transform().Move(shift, shift));
    REQUIRE(Text(font, quads).Render(8, 8, kSample));
    QuadRasterizer::Flush(&screen, quads.List());
    return screen;
  };
  const QuadRasterizer whole = draw(0), between = draw(0.5F);
  int seams = 0, solid = 0;
  for (int y = 1; y < kScreen.height; ++y) {
    for (int x = 1; x < kScreen.width; ++x) {
      if (std::min({whole.at(x, y)[3], whole.at(x - 1, y)[3], whole.at(x, y - 1)[3], whole.at(x - 1, y - 1)[3]}) < 0.99)
        continue;
      ++solid;
      seams += between.at(x, y)[3] < 0.9 ? 1 : 0;
    }
  }
  CHECK(solid > 1000);
  return seams;
}

// The share of the plain letters' ink by which the converted ones differ.
double ErrorOf(const Font& converted, const Font& plain) {
  const auto coverage = [](const Font& font, char32_t c, int x, int y) {
    const Ink& ink = font.Find(c)->fill;
    const Rect pixel{ink.rect.x + x - ink.offset.x, ink.rect.y + y + font.baseline() - ink.offset.y, 1, 1};
    return Intersect(pixel, ink.rect).empty() ? 0 : font.pages()[ink.page].color(pixel.x, pixel.y).a;
  };
  double wrong = 0, all = 0;
  for (const char32_t c : std::u32string_view(U"DragonKep42")) {
    for (int y = -40; y < 20; ++y) {
      for (int x = -10; x < 50; ++x) {
        wrong += std::abs(coverage(converted, c, x, y) - coverage(plain, c, x, y));
        all += coverage(plain, c, x, y);
      }
    }
  }
  return wrong / all;
}

TEST_CASE("merged layers: no ground shows between a coloured outline and its letter when quads lie between pixels") {
  const Scratch scratch;
  const Font font = Baked(scratch.Path("a.fnt"), {"--outline", "2:802000"});
  CHECK(CountSeams(font) < 5);
  CHECK(CountSeams(SplitByPixel(font)) > 500);
}

TEST_CASE("merged layers: on whole pixels, each pixel of the file is drawn once, also when faded or as a shadow") {
  const Scratch scratch;
  const Font font = Baked(scratch.Path("a.fnt"), {"--outline", "2:802000"});
  const Font split = SplitByPixel(font);
  for (const int alpha : {255, 128}) {
    for (const int shadow : {0, 100, 255}) {
      Style style;
      style.color = {255, 255, 255, alpha};
      style.shadow_color = {0, 0, 0, shadow};
      style.shadow_offset = {5, 5};
      CHECK((Drawn(font, style) == Drawn(split, style)));
    }
  }
}

TEST_CASE("merged layers: a grid gets the plain letters from under a texture, a bevel or two outlines") {
  const Scratch scratch;
  Bytes texture = {0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 0, 16, 0, 8, 0};  // The header of a grey TGA.
  for (int i = 0; i < 256; ++i) texture.push_back(static_cast<std::uint8_t>(i % 16 < 3 ? 255 : 110 + i * 37 % 60));
  const std::string picture = scratch.Write("texture.tga", texture);
  const Font plain = Baked(scratch.Path("plain.fnt"), {});
  for (const Words& effects :
       std::vector<Words>{{"--texture", picture, "--outline", "2:301408"},
                          {"--texture", picture, "--shadow", "2,2,2"},
                          {"--color", "FFD848", "--inner-shadow", "-1,-2,1:702800A0", "--outline", "2:301408"},
                          {"--color", "FF5898", "--outline", "2:FFFFFF", "--outline", "2:781850"},
                          {"--outline", "1:000000", "--outline", "1:FFFFFF"},
                          {"--outline", "2:000000", "--outline", "2:FFFFFF"}}) {
    INFO(effects[0], " ", effects[2], " ", effects[3]);
    Baked(scratch.Path("a.fnt"), effects);
    Succeed({"convert", scratch.Path("a.fnt"), "-o", scratch.Path("a.png")});
    CHECK(ErrorOf(Require(LoadFont(scratch.Path("a.png"))), plain) < 0.12);
  }
}

}  // namespace
}  // namespace fontbake::test
