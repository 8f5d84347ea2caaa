#include <climits>

#include <fontbake/layout.hpp>
#include <fontbake/surface.hpp>
#include <fontbake/text.hpp>

#include "tests/support/recorder.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

// Each letter is a solid block of 4 x 6, and the acute accent is a mark with no advance.
Font BlockFont() {
  FontParts parts = OneGlyphParts(Image{4, 6, PixelKind::Coverage, std::vector<std::uint8_t>(24, 255)}, U'a');
  for (char32_t c = 'b'; c <= 'z'; ++c) parts.characters.push_back({c, 0});
  parts.Add(U' ', {4, {}, {}});
  parts.Add(0x301, {0, {{0, 0, 1, 1}, {-2, 0}}, {}});
  return Require(Font::Make(parts));
}

TEST_CASE("carets and the typewriter step over a letter with its marks, and over CRLF") {
  const Layout layout(BlockFont(), {0, 0, 99, 99}, "ae\u0301\u0301b\r\nc");
  const std::size_t stops[] = {0, 1, 6, 7, 9, 10};
  for (std::size_t i = 0; i < 6; ++i) {
    CHECK(layout.NextCaret(stops[i]) == stops[std::min<std::size_t>(i + 1, 5)]);
    CHECK(layout.PreviousCaret(stops[i]) == stops[std::max<std::size_t>(i, 1) - 1]);
  }
  CHECK(layout.character_count() == 5);
  Recorder recorder;
  layout.Draw(recorder, {}, 2);
  CHECK(recorder.glyphs.size() == 4);
}

TEST_CASE("letter spacing leaves a mark on its letter") {
  Recorder recorder;
  Text text(BlockFont(), recorder);
  text.style().letter_spacing = 3;
  text.Render(0, 0, "e\u0301b");
  REQUIRE(recorder.glyphs.size() == 3);
  CHECK((recorder.glyphs[1].x == 4 && recorder.glyphs[2].x == 7));
}

TEST_CASE("a selection has one rectangle for each line") {
  const Layout layout(BlockFont(), {10, 20, 20, 99}, "abc defg hi");
  const std::vector<Rect> expected{{14, 20, 12, 6}, {10, 26, 20, 6}, {10, 32, 4, 6}};
  CHECK((layout.SelectionRects(1, 10) == expected && layout.SelectionRects(10, 1) == expected));
  CHECK(layout.SelectionRects(2, 2).empty());
}

TEST_CASE("carets, clicks and selections are where a shift draws the text") {
  const Layout layout(BlockFont(), {10, 20, 99, 99}, "abc\ndef");
  for (const Point shift : {Point{}, Point{-7, 9}, Point{13, -8}}) {
    Recorder recorder;
    REQUIRE(layout.Draw(recorder, shift));
    const PlacedGlyph e = recorder.glyphs.at(4);
    CHECK(layout.CaretAt(5, shift) == Rect{e.x, e.y, 0, 6});
    CHECK(layout.OffsetAt({e.x + 1, e.y + 1}, shift) == 5);
    CHECK((layout.SelectionRects(5, 7, shift) == std::vector<Rect>{{e.x, e.y, 8, 6}}));
  }
  CHECK(layout.OffsetAt({INT_MAX, INT_MAX}, {INT_MIN, INT_MIN}) == 7);
  CHECK(layout.OffsetAt({INT_MIN, INT_MIN}, {INT_MAX, INT_MAX}) == 0);
}

TEST_CASE("scrolling shows each caret, and paints nothing outside the box") {
  const std::string text = "abcdefghij klmnopqrst uvwxyz\nab\ncdefghijklmnop\nq";
  const Rect box{10, 10, 18, 9};
  for (const bool wrap : {false, true}) {
    const Layout layout(BlockFont(), box, text, {Align::Start, VerticalAlign::Top, Overflow::Scroll, wrap});
    CHECK(layout.fit().rest == text.size());
    Point shift;
    for (std::size_t offset = 0; offset <= text.size(); ++offset) {
      shift = layout.ScrollTo(offset, shift);
      Rect bar = layout.CaretAt(offset, shift);
      bar.width = 1;
      CHECK(Intersect(bar, box) == bar);

      std::vector<std::uint32_t> pixels(std::size_t{40} * 30);
      SurfaceTarget target({pixels.data(), 40, 30, 160});
      REQUIRE(layout.Draw(target, shift));
      int outside = 0;
      for (int i = 0; i < 40 * 30; ++i)
        outside += pixels[i] != 0 && Intersect({i % 40, i / 40, 1, 1}, box).empty() ? 1 : 0;
      CHECK(outside == 0);
    }
    CHECK(shift.y == box.bottom() - layout.fit().bounds.bottom());
    CHECK(layout.ScrollTo(0, shift) == Point{});
  }
}

TEST_CASE("text that the font marks as shaped is refused without a shaper, and other text is not") {
  FontParts parts = BlockFont().parts();
  parts.shaped_characters = {0x301};
  const Font font = Require(Font::Make(parts));
  Recorder recorder;
  Text text(font, recorder);
  CHECK(text.Render(0, 0, "ae\u0301").code == DrawError::NeedsShaper);
  CHECK(text.RenderBox({0, 0, 99, 99}, "ae\u0301").code == DrawError::NeedsShaper);
  CHECK(Layout(font, {0, 0, 99, 99}, "ae\u0301").Draw(recorder).code == DrawError::NeedsShaper);
  CHECK(text.Measure("ae\u0301") == Size{});
  CHECK(recorder.glyphs.empty());
  CHECK(text.Render(0, 0, "ae"));
}

}  // namespace
}  // namespace fontbake::test
