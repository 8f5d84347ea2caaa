#include <fontbake/layout.hpp>
#include <fontbake/markup.hpp>
#include <fontbake/surface.hpp>
#include <fontbake/text.hpp>

#include "tests/support/allocations.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

template <class Draw>
std::vector<std::uint32_t> Drawn(Draw draw) {
  std::vector<std::uint32_t> pixels(std::size_t{220} * 90, 0x406080);
  SurfaceTarget target({pixels.data(), 220, 90, 220 * 4});
  draw(target);
  return pixels;
}

// Returns a font whose fills are one layer of `font`, so that the layer can be drawn by itself.
Font LayerOf(const Font& font, Ink Glyph::* layer) {
  FontParts parts = font.parts();
  for (Glyph& glyph : parts.glyphs) glyph = {glyph.advance, glyph.*layer, {}};
  return Require(Font::Make(parts));
}

TEST_CASE("font spans share a baseline, and every outline lies under every fill") {
  Random random(21);
  const Font small = RandomFont(random, {8, 1, true}), large = RandomFont(random, {14, 1, true, false, true});
  const ColoredText text = Require(ParseMarkup("ab[b]cd[/b]e\nf", {&large}));
  const int low = 5 + large.baseline() - small.baseline(), second = 3 + Measure(small, "ab").width;
  const auto expected = Drawn([&](Target& target) {
    Text(LayerOf(large, &Glyph::outline), target).Render(second, 5, "cd", {0, 0, 0});
    Text(small, target).Render(3, low, "ab");
    Text(LayerOf(large, &Glyph::fill), target).Render(second, 5, "cd");
    Text(small, target).Render(second + Measure(large, "cd").width, low, "e");
    Text(small, target).Render(3, low + large.line_height(), "f");
  });
  const Rect box{3, 5, 200, 80};
  CHECK((expected == Drawn([&](Target& target) {
           REQUIRE((target.Prepare(small) && target.Prepare(large)));
           const auto before = AllocationsSoFar();
           const BoxResult result = Text(small, target).RenderBox(box, text.text, text.Options());
           CHECK(AllocationsSoFar() == before);
           CHECK(result.bounds.height == 2 * large.line_height());
         })));
  CHECK((expected == Drawn([&](Target& target) { Layout(small, box, text.text, text.Options()).Draw(target); })));
}

TEST_CASE("a span over the whole text wraps, pages and reveals as its font alone does") {
  for (unsigned seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Font small = RandomFont(random, {6}), large = RandomFont(random, {11, 1, true, false, seed % 2 == 0});
    const std::string text = RandomText(random, 120);
    const FontSpan span{0, text.size(), &large};
    BoxOptions alone{static_cast<Align>(seed % 5)};
    alone.reveal = random.Between(0, 90);
    BoxOptions spanned = alone;
    spanned.font_spans = &span;
    spanned.font_span_count = 1;
    const Rect box{2, 2, random.Between(30, 200), random.Between(10, 80)};
    BoxFit expected, fit;
    CHECK((Drawn([&](Target& target) { expected = Text(large, target).RenderBox(box, text, alone); }) ==
           Drawn([&](Target& target) { fit = Text(small, target).RenderBox(box, text, spanned); })));
    CHECK((fit.bounds == expected.bounds && fit.rest == expected.rest && fit.revealed == expected.revealed));
  }
}

TEST_CASE("markup chooses the inner tag's font, and bold with italic has its own") {
  Random random(22);
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): The test tells the fonts apart by their addresses.
  const Font bold = RandomFont(random, {2}), italic = bold, both = bold, title = bold;
  const MarkupFonts fonts{&bold, &italic, &both, {{"title", &title}}};
  const ColoredText text =
      Require(ParseMarkup("a[b]b[color=#102030]c[/color][i]d[/b]e[font=title]f[/font][/i]g", fonts));
  CHECK(text.text == "abcdefg");
  REQUIRE(text.font_spans.size() == 4);
  const FontSpan expected[] = {{1, 3, &bold}, {3, 4, &both}, {4, 5, &italic}, {5, 6, &title}};
  for (std::size_t i = 0; i < 4; ++i) {
    const FontSpan& span = text.font_spans[i];
    CHECK((span.begin == expected[i].begin && span.end == expected[i].end && span.font == expected[i].font));
  }
  for (const char* bad : {"ab[font=other]", "ab[font=title", "ab[/i]"}) {
    CHECK(ParseMarkup(bad, fonts).error().message.contains("at byte 2"));
  }
}

TEST_CASE("a fallback gives only what the font lacks, on the font's baseline, and no pixel is copied") {
  Random random(23);
  FontParts few = RandomFontParts(random, {8});
  few.characters.erase(few.characters.begin() + 1, few.characters.begin() + 6);
  const Font font = Require(Font::Make(few)), other = RandomFont(random, {12, 2, true});
  const Font joined = Require(WithFallbacks(font, {other}));
  CHECK(joined.pages().back().pixels.data() == other.pages().back().pixels.data());
  CHECK(joined.line_height() == font.line_height());
  CHECK((Drawn([&](Target& target) { Text(joined, target).Render(3, 9, "ab語Ж"); }) == Drawn([&](Target& target) {
           Text(font, target).Render(3, 9, "ab");
           Text(other, target).Render(3 + Measure(font, "ab").width, 9 + font.baseline() - other.baseline(), "語Ж");
         })));

  FontParts field = OneGlyphParts(Page(Image{1, 1, PixelKind::Coverage, {200}}, PageKind::Sdf), U'x');
  field.info.distance_range = 4;
  CHECK(WithFallbacks(font, {Require(Font::Make(field))}).error().message.contains("distance range"));
}

TEST_CASE("a page's lines have room for its own fonts, and spans far from it are not read") {
  Random random(5);
  const Font small = RandomFont(random, {8}), large = RandomFont(random, {30});
  const std::string text(2000, '\n');
  std::vector<FontSpan> spans(1000);
  for (std::size_t at = 0; at < spans.size(); ++at) spans[at] = {at, at + 1, at == 500 ? &large : &small};
  spans.back().font = nullptr;
  BoxOptions options;
  options.font_spans = spans.data();
  options.font_span_count = spans.size();
  const auto first_line = [&](std::size_t start) {
    options.start = start;
    return MeasureBox(small, {0, 0, 99, 1}, text, options).bounds.height;
  };
  CHECK(first_line(499) == small.line_height());
  CHECK(first_line(500) == large.line_height());
  CHECK(first_line(990) == 0);
}

}  // namespace
}  // namespace fontbake::test
