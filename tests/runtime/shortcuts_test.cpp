// Each fast path must give the same result as the general one.
#include <array>
#include <cstring>
#include <memory>

#include <fontbake/layers.hpp>
#include <fontbake/layout.hpp>
#include <fontbake/quads.hpp>
#include <fontbake/text.hpp>

#include "tests/support/recorder.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

Font RandomField(Random& random) {
  FontTraits traits;
  traits.kerning = true;
  FontParts parts = RandomFontParts(random, traits);
  parts.info.distance_range = 8;
  for (Page& page : parts.pages) page = Page(Crop(page, page.bounds()), PageKind::Sdf);
  for (Glyph& glyph : parts.glyphs) glyph.advance = Length::From64ths(glyph.advance.in_64ths() + random.Between(0, 63));
  return Require(Font::Make(parts));
}

template <class Draw>
std::vector<std::array<float, 6>> VerticesOf(Rect clip, Draw draw) {
  const auto storage = std::make_unique<QuadStorage<2048>>();
  QuadTarget target(storage->buffer());
  target.SetClip(clip);
  REQUIRE(static_cast<bool>(draw(target)));
  std::vector<std::array<float, 6>> vertices;
  for (const QuadDraw& one : target.List()) {
    for (int i = 0; i < one.vertex_count; ++i) {
      // Render skips a line of which only the blank rim is inside the clip rectangle.
      const QuadVertex *const quad = one.vertices + i / 4 * 4, &vertex = one.vertices[i];
      const auto [top, bottom] = std::minmax({quad[0].y, quad[1].y, quad[2].y, quad[3].y});
      if (bottom - top <= 0.5F) continue;
      const float outline = one.outlines != nullptr ? one.outlines[i] : 0;
      vertices.push_back({vertex.x, vertex.y, vertex.u, vertex.v, static_cast<float>(vertex.color.r), outline});
    }
  }
  return vertices;
}

TEST_CASE("a field's plain text has the vertices that a Layout of it has") {
  Random random(1);
  std::size_t seen = 0;
  for (int round = 0; round < 200; ++round) {
    const Font font = RandomField(random);
    const std::string text = RandomText(random, 120);
    Style style;
    style.outline_width = random.OneIn(2) ? 1.5F : 0;
    if (random.OneIn(2)) style.shadow_color = {90, 0, 0};
    const Rect clip{random.Between(-30, 30), random.Between(-20, 10), random.Between(20, 300), random.Between(10, 90)};
    const Layout layout(font, {-7, 3, 9000, 9000}, text, {}, style);
    const auto plain = VerticesOf(clip, [&](Target& target) { return Text(font, target, style).Render(-7, 3, text); });
    CHECK(plain == VerticesOf(clip, [&](Target& target) { return layout.Draw(target); }));
    seen += plain.size();
  }
  CHECK(seen > 10000);
}

TEST_CASE("text is the same inside a bracket as without one") {
  Random random(4);
  std::size_t seen = 0;
  for (int round = 0; round < 300; ++round) {
    FontTraits traits;
    traits.kerning = random.OneIn(2);
    const Font font = random.OneIn(4) ? RandomField(random) : RandomFont(random, traits);
    const std::string text = RandomText(random, 90);
    const Rect clip{random.Between(-30, 30), random.Between(-30, 0), random.Between(0, 400), random.Between(0, 150)};
    Style style;
    if (random.OneIn(8)) style.letter_spacing = 1;
    if (random.OneIn(8)) style.shadow_color = {90, 0, 0};
    // The second call finds the draw that the first one opened.
    const auto draw = [&](Target& target) {
      Text(font, target, style).Render(-7, 3, text);
      return Text(font, target, style).Render(9, 5, text);
    };
    const auto bracketed = VerticesOf(clip, [&](Target& target) {
      const DrawScope frame(target);
      return draw(target);
    });
    CHECK(bracketed == VerticesOf(clip, draw));
    seen += bracketed.size();
  }
  CHECK(seen > 10000);
}

TEST_CASE("a new texture starts a new draw, and the same texture does not") {
  Random random(5);
  const Font font = RandomFont(random);
  const auto storage = std::make_unique<QuadStorage<2048>>();
  QuadTarget target(storage->buffer());
  int textures[2] = {};
  target.Begin();
  for (const int texture : {0, 0, 1}) {
    target.SetTexture(font, 0, &textures[texture]);
    Text(font, target).Render(0, 0, "AB");
  }
  REQUIRE(static_cast<bool>(target.End()));
  std::vector<void*> used;
  for (const QuadDraw& one : target.List()) used.push_back(one.texture);
  CHECK(used == std::vector<void*>{&textures[0], &textures[1]});
}

TEST_CASE("in a texture, a blank texel has the colour of its own ink, even beside a denser one") {
  // The left glyph is faint red in two corners. The right glyph is solid blue, and touches it.
  Image image = Image::Blank(4, 2, PixelKind::Rgba);
  const auto put = [&](int x, int y, Color color) { std::memcpy(image.at(x, y), &color, sizeof color); };
  put(0, 0, {255, 0, 0, 50});
  put(1, 1, {255, 0, 0, 50});
  put(2, 0, {0, 0, 255});
  FontParts parts;
  parts.line_height = 2;
  parts.pages = {image};
  parts.Add(U'a', {2, {{0, 0, 2, 2}, {}}, {}});
  parts.Add(U'b', {1, {{2, 0, 1, 1}, {}}, {}});
  const Image texture = TexturePixels(Require(Font::Make(parts)), 0);
  CHECK(texture.color(1, 0) == Color(255, 0, 0, 0));
  CHECK(texture.color(3, 1) == Color(0, 0, 255, 0));
}

TEST_CASE("a window on a long Layout gets all that shows, and little else") {
  Random random(2);
  for (int round = 0; round < 50; ++round) {
    FontTraits large;
    large.size = 30;
    const Font font = RandomFont(random), other = RandomFont(random, large);
    const std::string text = RandomText(random, 3000);
    const FontSpan span{100, 2000, &other};
    BoxOptions options;
    options.overflow = Overflow::Scroll;
    options.font_spans = &span;
    options.font_span_count = random.Between(0, 1);
    Style style;
    style.scale_y = random.Between(1, 3);
    style.line_spacing = random.Between(-3, 3);
    style.shadow_color = {0, 0, 0};
    style.shadow_offset = {0, random.Between(-40, 40)};
    Layout layout(font, {0, 0, 100, 50}, text, options, style);
    const Point shift{0, -random.Between(0, layout.fit().bounds.height)};
    const auto draw = [&] {
      Recorder recorder;
      REQUIRE(static_cast<bool>(layout.Draw(recorder, shift)));
      return recorder.glyphs.size();
    };
    const auto shown = [&] {
      const auto storage = std::make_unique<QuadStorage<2048>>();
      QuadTarget target(storage->buffer());
      REQUIRE(static_cast<bool>(layout.Draw(target, shift)));
      int vertices = 0;
      for (const QuadDraw& one : target.List()) vertices += one.vertex_count;
      return vertices;
    };
    const std::size_t few = draw();
    const int vertices = shown();
    // An animated layout visits every glyph.
    layout.Animate([](GlyphPose& /*pose*/, GlyphOrigin /*origin*/) {});
    CHECK(vertices == shown());
    CHECK(5 * few < draw());
  }
}

TEST_CASE("a transparent pixel takes the colour of its first densest neighbour in the ink") {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    Image image = Image::Blank(30, 12, PixelKind::Rgba), page = Image::Blank(32, 14, PixelKind::Rgba);
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
      image.pixels[i] = i % 4 != 3 ? random.Byte() : random.OneIn(4) ? 85 * random.Between(1, 3) : 0;
    }
    const Rect ink{random.Between(0, 3), random.Between(0, 3), random.Between(1, 27), random.Between(1, 9)};
    const Point at{random.Between(0, page.width - ink.width), random.Between(0, page.height - ink.height)};
    const int margin = random.Between(0, 1);
    CopyPixels(image, ink, page, at);
    Image expected = page;
    const Rect area =
        Intersect({at.x - margin, at.y - margin, ink.width + 2 * margin, ink.height + 2 * margin}, page.bounds());
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        const Rect round_it = Intersect({ink.x + x - at.x - 1, ink.y + y - at.y - 1, 3, 3}, ink);
        for (int i = 0, most = 0; page.alpha(x, y) == 0 && i < round_it.width * round_it.height; ++i) {
          const std::uint8_t* other = image.at(round_it.x + i % round_it.width, round_it.y + i / round_it.width);
          if (other[3] > most) std::copy_n(other, 3, expected.at(x, y));
          most = std::max<int>(most, other[3]);
        }
      }
    }
    BleedColors(image, ink, page, at, margin);
    CHECK(page.pixels == expected.pixels);
  }
}

}  // namespace
}  // namespace fontbake::test
