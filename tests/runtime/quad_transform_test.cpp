#include <cstring>
#include <limits>
#include <memory>

#include <fontbake/layout.hpp>
#include <fontbake/limits.hpp>
#include <fontbake/quads.hpp>
#include <fontbake/text.hpp>

#include "tests/support/allocations.hpp"
#include "tests/support/quad_rasterizer.hpp"
#include "tests/support/saved_fonts.hpp"

namespace fontbake::test {
namespace {

using Filter = QuadRasterizer::Filter;
constexpr Size kScreen{160, 120};
constexpr Size kInk{5, 7};
constexpr Color kInkColors[] = {{255, 40, 0}, {60, 255, 90}, {160, 200, 255}};

// Nine glyphs from 'a', in three rows `gap` apart, whose ink touches their rectangles' sides and the page's edges.
FontParts PackedParts(Random& random, int gap, PageKind kind = PageKind::Coverage) {
  FontParts parts;
  parts.line_height = 12;
  parts.baseline = 9;
  Image page = Image::Blank(3 * kInk.width + 2 * gap, 3 * kInk.height + 2 * gap, PixelKindOf(kind));
  for (int i = 0; i < 9; ++i) {
    const Rect rect{i % 3 * (kInk.width + gap), i / 3 * (kInk.height + gap), kInk.width, kInk.height};
    const Color color = kInkColors[(i + i / 3) % 3];
    for (int y = rect.y; y < rect.bottom(); ++y) {
      for (int x = rect.x; x < rect.right(); ++x) {
        if (x != rect.x + 2 && y != rect.y + 3 && random.OneIn(2)) continue;
        const std::uint8_t texel[] = {color.r, color.g, color.b, 255};
        std::copy(std::end(texel) - page.bytes_per_pixel(), std::end(texel), page.at(x, y));
      }
    }
    parts.Add(U'a' + i, {8, {rect, {1, 2}}, {}});
  }
  parts.pages.emplace_back(std::move(page), kind);
  parts.info.distance_range = IsField(kind) ? 8 : 0;
  return parts;
}

Font PackedFont(Random& random, int gap, PageKind kind = PageKind::Coverage) {
  return Require(Font::Make(PackedParts(random, gap, kind)));
}

template <class Draw>
QuadRasterizer Rasterize(const Font& font, const Transform& transform, Draw draw, Filter filter = Filter::Bilinear,
                         std::size_t capacity = 256) {
  QuadRasterizer screen(font, kScreen, filter);
  QuadStorage<256> storage;
  QuadBuffer buffer = storage.buffer();
  buffer.quad_capacity = capacity;
  QuadTarget quads(buffer, {QuadRasterizer::Flush, &screen});
  quads.SetTransform(transform);
  CHECK(draw(quads));
  return screen;
}

QuadRasterizer Rasterize(const Font& font, const Transform& transform, const char* text,
                         Filter filter = Filter::Bilinear) {
  return Rasterize(font, transform, [&](QuadTarget& quads) { return Text(font, quads).Render(0, 0, text); }, filter);
}

// Between a screen's alpha and what `expected(x, y)` says. A negative answer stands for any alpha.
template <class Expected>
double LargestError(const QuadRasterizer& screen, Expected expected) {
  double largest = 0;
  for (int y = 0; y < kScreen.height; ++y) {
    for (int x = 0; x < kScreen.width; ++x) {
      if (const double alpha = expected(x, y); alpha >= 0)
        largest = std::max(largest, std::abs(screen.at(x, y)[3] - alpha));
    }
  }
  return largest;
}

// The place that a transform takes to the middle of a pixel.
Vector SourceOf(const Transform& t, int pixel_x, int pixel_y) {
  const float x = static_cast<float>(pixel_x) + 0.5F - t.dx, y = static_cast<float>(pixel_y) + 0.5F - t.dy;
  const float determinant = t.xx * t.yy - t.xy * t.yx;
  return {(t.yy * x - t.xy * y) / determinant, (t.xx * y - t.yx * x) / determinant};
}

// What a bilinear filter would give if the glyph were alone on an endless page.
double FilteredAlone(const Font& font, char32_t character, Vector place) {
  const Ink& ink = font.Find(character)->fill;
  double alpha = 0;
  for (int y = 0; y < ink.rect.height; ++y) {
    for (int x = 0; x < ink.rect.width; ++x) {
      alpha += std::max(0.0, 1 - std::abs(ink.offset.x + x + 0.5 - place.x)) *
               std::max(0.0, 1 - std::abs(ink.offset.y + y + 0.5 - place.y)) *
               font.pages()[ink.page].alpha(ink.rect.x + x, ink.rect.y + y) / 255;
    }
  }
  return alpha;
}

float Fraction(Random& random, int least, int most) {
  return static_cast<float>(random.Between(16 * least, 16 * most)) / 16;
}

Transform RandomTransform(Random& random) {
  return Transform()
      .Scale(Fraction(random, 1, 3) * (random.OneIn(4) ? -1.0F : 1.0F), Fraction(random, 1, 3))
      .Turn(Fraction(random, 0, 6))
      .Move(Fraction(random, 70, 90), Fraction(random, 50, 70));
}

TEST_CASE("quads filter each glyph as if it were alone, however tightly the page is packed") {
  for (unsigned seed = 0; seed < 54; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const bool has_colors = seed / 27 == 1;
    const Font font =
        PackedFont(random, static_cast<int>(seed / 9 % 3), has_colors ? PageKind::Rgba : PageKind::Coverage);
    const Transform transform = RandomTransform(random);
    const unsigned i = seed % 9;
    const char text[] = {static_cast<char>('a' + i), 0};
    const QuadRasterizer screen = Rasterize(font, transform, text);
    // The triangles at a corner are off by up to a 16th.
    CHECK(LargestError(screen, [&](int x, int y) { return FilteredAlone(font, text[0], SourceOf(transform, x, y)); }) <
          0.07);
    // Neither a neighbour's colour nor the black of a blank texel shows.
    const Color color = has_colors ? kInkColors[(i + i / 3) % 3] : Color();
    CHECK(LargestError(screen, [&](int x, int y) { return screen.at(x, y)[0] * 255 / color.r; }) < 0.01);
  }
}

TEST_CASE("quads keep a string's brightness when it moves by fractions or turns") {
  Random random(3);
  std::vector<Font> fonts{LoadSaved("sheet.fnt"), LoadSaved("two-pages.fnt")};
  for (int gap = 0; gap < 3; ++gap) fonts.push_back(PackedFont(random, gap));
  for (std::size_t i = 0; i < fonts.size(); ++i) {
    CAPTURE(i);
    const char* const text = "bad chief\nhigh cage";
    const double whole = Rasterize(fonts[i], Transform().Move(30, 10), text).Brightness();
    REQUIRE(whole > 100);
    for (const Transform& step : {Transform().Move(0.5F, 0), Transform().Move(0.5F, 0.5F),
                                  Transform().Move(0.25F, 0.75F), Transform().Turn(0.1F), Transform().Turn(0.5F)}) {
      CHECK(std::abs(Rasterize(fonts[i], step.Move(30, 10), text).Brightness() / whole - 1) < 0.01);
    }
  }
}

TEST_CASE("quads need no strips where a glyph has room, or shares a blank texel with its own colour") {
  const auto quads_of_middle_glyph = [](int gap, Color right) {
    Image page = Image::Blank(9, 5, PixelKind::Rgba);
    std::fill_n(page.at(2, 2), 4, 255);
    std::memcpy(page.at(3 + gap, 2), &right, sizeof right);
    FontParts parts = OneGlyphParts(page, U'a');
    parts.glyphs[0].fill.rect = {2, 2, 1, 1};
    QuadStorage<16> storage;
    QuadTarget quads(storage.buffer());
    quads.SetTransform(Transform().Move(0.5F, 0));
    const Font font = Require(Font::Make(parts));
    CHECK(Text(font, quads).Render(0, 0, "a"));
    return quads.List().begin()->vertex_count / 4;
  };
  CHECK(quads_of_middle_glyph(0, {}) == 2);
  CHECK(quads_of_middle_glyph(1, {}) == 1);
  CHECK(quads_of_middle_glyph(1, {255, 0, 0}) == 2);
  CHECK(quads_of_middle_glyph(2, {255, 0, 0}) == 1);
}

TEST_CASE("quads moved by whole pixels are those of a call at that place") {
  Random random(4);
  const Font font = RandomFont(random, {9, 1, true, true, true});
  const std::string text = RandomText(random, 100);
  Style style;
  style.scale_x = 2;
  style.shadow_color.a = 200;
  const auto vertices = [&](Point at, Vector move) {
    QuadStorage<512> storage;
    QuadTarget quads(storage.buffer());
    quads.SetTransform(Transform().Move(move.x, move.y));
    quads.SetClip({10, 5, 90, 40});
    CHECK(Text(font, quads, style).Render(at.x, at.y, text));
    const QuadDraw& draw = *quads.List().begin();
    REQUIRE(draw.vertex_count > 40);
    return std::string(reinterpret_cast<const char*>(draw.vertices), draw.vertex_count * sizeof(QuadVertex));
  };
  CHECK((vertices({3, 1}, {}) == vertices({-997, 100001}, {1000, -100000})));
}

TEST_CASE("quads at a whole scale are clean with a nearest filter, and as bright with a bilinear one") {
  for (int gap = 0; gap < 3; ++gap) {
    for (int scale = 2; scale < 5; ++scale) {
      Random random(5);
      const Font font = PackedFont(random, gap);
      const QuadRasterizer small = Rasterize(font, {}, "abcd\nefgi");
      const Transform larger = Transform().Scale(static_cast<float>(scale));
      CHECK(LargestError(Rasterize(font, larger, "abcd\nefgi", Filter::Nearest),
                         [&](int x, int y) { return small.at(x / scale, y / scale)[3]; }) < 1e-4);
      CHECK(std::abs(Rasterize(font, larger, "abcd\nefgi").Brightness() / (small.Brightness() * scale * scale) - 1) <
            0.01);
    }
  }
}

TEST_CASE("quads are cut exactly by the screen's clip and by a box that turns, whatever the buffer's size") {
  for (unsigned seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Font font = PackedFont(random, random.Between(0, 2), random.OneIn(4) ? PageKind::Sdf : PageKind::Coverage);
    const Transform transform = RandomTransform(random);
    const Transform pose = Transform().Turn(Fraction(random, 0, 1)).Move(Fraction(random, -2, 2), 0);
    std::array<PlacedGlyph, 64> glyphs{};
    for (int i = 0; i < 64; ++i) glyphs[i] = {i % 8 * 7 - 28, i / 8 * 9 - 36, static_cast<InkIndex>(i % 9), {}};
    const auto draw = [&](Rect box, Rect clip, std::size_t capacity) {
      const auto call = [&](QuadTarget& quads) {
        quads.SetClip(clip);
        return quads.Draw({font, glyphs.data(), glyphs.size(), 1, 1, box, false, false, 0, &pose});
      };
      return Rasterize(font, transform, call, Filter::Bilinear, capacity);
    };
    const Rect box{-17, -12, 31, 27}, clip{random.Between(55, 70), random.Between(35, 50), 37, 33};
    const QuadRasterizer whole = draw(kEverywhere, kEverywhere, 256), cut = draw(box, clip, random.Between(1, 256));
    CHECK(cut.Brightness() > 20);
    CHECK(LargestError(cut, [&](int x, int y) {
            const Vector source = SourceOf(transform, x, y);
            const float depth =
                std::min({source.x - box.x, box.right() - source.x, source.y - box.y, box.bottom() - source.y});
            if (Intersect({x, y, 1, 1}, clip).empty() || depth < -0.01) return 0.0;
            // A field's quad has a hard edge, and a pixel on it may fall to either side.
            const bool is_in_doubt =
                depth < 0.01 || (IsField(font.pages()[0].holds) && (cut.at(x, y)[3] == 0) != (whole.at(x, y)[3] == 0));
            return is_in_doubt ? -1 : whole.at(x, y)[3];
          }) < 0.02);
  }
}

TEST_CASE("quads show text that a transform brings into the clip, and a glyph's pose acts first") {
  Random random(6);
  const Font font = PackedFont(random, 1);
  const Transform view = Transform().Scale(1.5F).Turn(0.3F).Move(40, 20);
  const QuadRasterizer expected = Rasterize(font, Transform().Move(0.5F, 2).Then(view), "abc");
  REQUIRE(expected.Brightness() > 100);
  Layout layout(font, {-512, 256, 100, 50}, "abc");
  layout.Animate([](GlyphPose& pose, GlyphOrigin) { pose.transform = Transform().Move(0.5F, 2); });
  const QuadRasterizer posed = Rasterize(font, Transform().Move(512, -256).Then(view), [&](QuadTarget& quads) {
    quads.SetClip({0, 0, kScreen.width, kScreen.height});
    return layout.Draw(quads);
  });
  CHECK(LargestError(posed, [&](int x, int y) { return expected.at(x, y)[3]; }) < 0.01);
}

TEST_CASE("quads stay in the clip and in the page under any transform") {
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  const float values[] = {0,      0,     1,    1,      -1,    0.3F,      20,
                          1e-40F, 1e-9F, 1e9F, -1e20F, 3e38F, kInfinity, std::numeric_limits<float>::quiet_NaN()};
  Random random(7);
  const Font font = PackedFont(random, 0);
  const auto any = [&] { return values[random.Between(0, random.OneIn(4) ? 13 : 6)]; };
  const auto storage = std::make_unique<QuadStorage<1024>>();
  QuadTarget quads(storage->buffer());
  quads.SetClip({0, 0, 50, 40});
  int vertices = 0, strays = 0;
  for (int i = 0; i < 4000; ++i) {
    const Transform pose{any(), any(), any(), any(), any(), any()};
    const PlacedGlyph glyphs[] = {{-3, -4, 4, {}}, {kMaxCoordinate, -kMaxCoordinate, 0, {}}};
    quads.SetTransform({any(), any(), any(), any(), any(), any()});
    strays +=
        quads.Draw({font, glyphs, 2, 1, kMaxScale, kEverywhere, false, false, 0, i % 2 == 0 ? &pose : nullptr}) ? 0 : 1;
    strays += Text(font, quads).Render(-3, -4, "ab") ? 0 : 1;
    for (const QuadDraw& draw : quads.List()) {
      vertices += draw.vertex_count;
      strays +=
          static_cast<int>(std::count_if(draw.vertices, draw.vertices + draw.vertex_count, [](const QuadVertex& v) {
            return !(v.x >= 0 && v.x <= 50 && v.y >= 0 && v.y <= 40 && v.u >= 0 && v.u <= 1 && v.v >= 0 && v.v <= 1);
          }));
    }
  }
  CHECK(vertices > 4000);
  CHECK(strays == 0);
  quads.SetTransform(Transform().Scale(0));
  CHECK(quads.visible().empty());
  quads.ResetTransform();
  CHECK(quads.visible() == Rect{0, 0, 50, 40});
}

Style Outlined() {
  Style style;
  style.outline_width = 1.5F;
  style.shadow_color.a = 128;
  return style;
}

TEST_CASE("quads of outlined, shadowed and turned numbers are one draw, with no allocation") {
  Random random(8);
  const Font font = PackedFont(random, 1, PageKind::Sdf);
  QuadStorage<256> storage;
  QuadTarget quads(storage.buffer());
  quads.Prepare(font);
  CHECK(AllocationsOf([&] {
          const DrawScope frame(quads);
          for (const float angle : {0.0F, 0.4F}) {
            quads.SetTransform(Transform().Turn(angle));
            Text(font, quads, Outlined()).Render(5, 5, "ab");
          }
        }) == 0);
  const QuadList list = quads.List();
  REQUIRE(list.count == 1);
  const QuadDraw& draw = *list.begin();
  CHECK((draw.kind == PageKind::Sdf && draw.distance_range == 8));
  REQUIRE(draw.vertex_count == 48);
  const float layers[] = {-1.5F, 1.5F, 0};
  for (int i = 0; i < 48; ++i) CHECK(draw.outlines[i] == layers[i / 8 % 3]);

  QuadBuffer without = storage.buffer();
  without.outlines = nullptr;
  QuadTarget plain(without);
  CHECK(Text(font, plain).Render(0, 0, "ab"));
  CHECK(plain.List().begin()->outlines == nullptr);
  CHECK(Text(font, plain, Outlined()).Render(0, 0, "ab").code == DrawError::BadTarget);
}

TEST_CASE("quads of an icon in a field's font have a shadow and no outline, and outlines lie under all fills") {
  Random random(9);
  FontParts parts = PackedParts(random, 1, PageKind::Sdf);
  parts.pages.push_back(parts.pages[0]);
  parts.pages.push_back(PackedParts(random, 1, PageKind::Rgba).pages[0]);
  parts.glyphs[1].fill.page = 1;
  parts.glyphs[2].fill.page = 2;
  const Font font = Require(Font::Make(parts));
  QuadStorage<256> storage;
  QuadTarget quads(storage.buffer());
  CHECK(Text(font, quads, Outlined()).Render(0, 0, "abcab"));
  std::string order;
  for (const QuadDraw& draw : quads.List()) {
    CHECK((draw.outlines == nullptr) == (draw.kind == PageKind::Rgba));
    order += draw.outlines == nullptr ? 'i' : draw.outlines[0] < 0 ? 's' : draw.outlines[0] > 0 ? 'o' : 'f';
  }
  CHECK(order == "ssiooffi");
}

TEST_CASE("quads of a field read no neighbour") {
  for (int gap = 0; gap < 2; ++gap) {
    Random random(10);
    const Font font = PackedFont(random, gap, PageKind::Sdf);
    for (const char* text : {"a", "e", "i"}) {
      const QuadRasterizer screen = Rasterize(font, Transform().Scale(8), text);
      CHECK(screen.Brightness() > 500);
      // Only an ink with blank texels all round it is drawn to where its field ends.
      const bool is_whole = gap == 1 && text[0] == 'e';
      CHECK(LargestError(screen, [&](int x, int y) {
              const double alone = FilteredAlone(font, text[0], SourceOf(Transform().Scale(8), x, y));
              return screen.at(x, y)[3] > 0 || is_whole ? alone : -1;
            }) < 0.001);
    }
  }
}

TEST_CASE("quads' texture of a multi-channel field has the median in alpha") {
  for (const PageKind kind : {PageKind::Msdf, PageKind::Mtsdf}) {
    const Image image{3, 1, PixelKind::Rgba, {10, 200, 90, 255, 200, 90, 10, 255, 90, 10, 200, 255}};
    FontParts parts = OneGlyphParts({image, kind}, U'a');
    parts.info.distance_range = 4;
    const Image texture = TexturePixels(Require(Font::Make(parts)), 0);
    for (int x = 0; x < 3; ++x) {
      Color expected = image.color(x, 0);
      expected.a = kind == PageKind::Msdf ? 90 : 255;
      CHECK(texture.color(x, 0) == expected);
    }
  }
}

}  // namespace
}  // namespace fontbake::test
