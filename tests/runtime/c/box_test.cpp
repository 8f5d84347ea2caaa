#include <fontbake/layout.hpp>
#include <fontbake/markup.hpp>

#include "owned.hpp"
#include "tests/support/allocations.hpp"

namespace fontbake::test {
namespace {

bool IsSameFit(const FontbakeFit& a, const BoxFit& b) {
  return a.bounds == b.bounds && a.lines == b.lines && a.rest == b.rest && (a.revealed != 0) == b.revealed;
}

TEST_CASE("C draws and measures a box as C++ does, with any options, and does not allocate") {
  const std::pair<int, Align> aligns[] = {{FONTBAKE_ALIGN_START, Align::Start},
                                          {FONTBAKE_ALIGN_LEFT, Align::Left},
                                          {FONTBAKE_ALIGN_CENTER, Align::Center},
                                          {FONTBAKE_ALIGN_RIGHT, Align::Right},
                                          {FONTBAKE_ALIGN_END, Align::End}};
  const std::pair<int, VerticalAlign> verticals[] = {{FONTBAKE_VERTICAL_TOP, VerticalAlign::Top},
                                                     {FONTBAKE_VERTICAL_MIDDLE, VerticalAlign::Middle},
                                                     {FONTBAKE_VERTICAL_BOTTOM, VerticalAlign::Bottom}};
  const std::pair<int, Overflow> overflows[] = {{FONTBAKE_OVERFLOW_OMIT, Overflow::Omit},
                                                {FONTBAKE_OVERFLOW_ELLIPSIS, Overflow::Ellipsis},
                                                {FONTBAKE_OVERFLOW_CLIP, Overflow::Clip},
                                                {FONTBAKE_OVERFLOW_SCROLL, Overflow::Scroll}};
  Random random(4);
  const FontbakeFont font{RandomFont(random, {9, 2, true, true, true})}, other{RandomFont(random, {14})};
  const ColorSpan colors[] = {{2, 4, {255, 0, 0}}, {4, 9, {255, 0, 0}}};
  const FontSpan fonts[] = {{5, 7, &other.font}, {7, 14, &other.font}};
  for (int round = 0; round < 120; ++round) {
    INFO(round);
    const std::string string = "Some words, 한국어 낱말은 여기에 있습니다 " + RandomText(random, 60);
    FontbakeBox box{};
    BoxOptions options;
    box.rect = {5, 7, 110, 70};
    std::tie(box.align, options.align) = aligns[round % 5];
    std::tie(box.vertical_align, options.vertical_align) = verticals[round % 3];
    std::tie(box.overflow, options.overflow) = overflows[round % 4];
    options.wrap = (box.no_wrap = random.OneIn(3)) == 0;
    box.keep_korean_words = options.keep_korean_words = random.OneIn(2);
    box.start = options.start = random.Between(0, 3);
    box.typewriter = options.wrap && options.overflow != Overflow::Scroll && random.OneIn(2);  // Some text must show.
    if (box.typewriter != 0) options.reveal = box.reveal = random.Between(25, 50);

    TwinScreens screens;
    const auto text = Own(fontbake_text(&font, screens.c_target.get()));
    Text twin(font.font, screens.cpp_target);
    if (round >= 60) {
      fontbake_set_direction(text.get(), FONTBAKE_RIGHT_TO_LEFT);
      twin.style().direction = Direction::RightToLeft;
    }
    CHECK(IsSameFit(fontbake_measure_box(text.get(), &box, string.c_str(), FONTBAKE_TERMINATED),
                    twin.MeasureBox({5, 7, 110, 70}, string, options)));

    fontbake_prepare(screens.c_target.get(), &font);
    fontbake_prepare(screens.c_target.get(), &other);
    const std::string longer = string + "not drawn";
    FontbakeFit fit;
    FontbakeStatus status = -1;
    CHECK(AllocationsOf(
              [&] { status = game_draw_spans(text.get(), box, &other, longer.data(), string.size(), &fit); }) == 0);
    CHECK(status == FONTBAKE_OK);
    options.spans = colors;
    options.font_spans = fonts;
    options.span_count = options.font_span_count = 2;
    CHECK(IsSameFit(fit, twin.RenderBox({5, 7, 110, 70}, string, options)));
    screens.CheckAlike();
  }
}

TEST_CASE("C's box refuses a value that is in no enum, and a span with no font") {
  Random random(5);
  const FontbakeFont font{RandomFont(random)};
  TwinScreens screens;
  const auto text = Own(fontbake_text(&font, screens.c_target.get()));
  CHECK(game_draw_spans(text.get(), {}, nullptr, "abc", 3, nullptr) == FONTBAKE_BAD_STYLE);
  for (int FontbakeBox::* field : {&FontbakeBox::align, &FontbakeBox::vertical_align, &FontbakeBox::overflow}) {
    for (const int value : {-1, 5, 256}) {
      FontbakeBox box{};
      box.*field = value;
      CHECK(fontbake_render_box_with(text.get(), &box, "abc", 3, nullptr) == FONTBAKE_BAD_STYLE);
      CHECK(fontbake_measure_box(text.get(), &box, "abc", 3).lines == 0);
      CHECK(fontbake_layout_draw(Own(fontbake_layout(text.get(), &box, "abc", 3)).get(), screens.c_target.get(), 0, 0,
                                 3) == FONTBAKE_BAD_STYLE);
    }
  }
  CHECK(screens.from_c.bytes == screens.from_cpp.bytes);
}

TEST_CASE("C draws markup, and strings with a length, as C++ does") {
  Random random(6);
  const FontbakeFont font{RandomFont(random)}, bold{RandomFont(random)}, italic{RandomFont(random)},
      both{RandomFont(random)}, icons{RandomFont(random)};
  const char* const source = "a [b]b [i]c[/i][/b] [i]d[/i] [color=#10FF40]e [font=pad]f[/font][/color] [[";
  const FontbakeNamedFont named{"pad", &icons};
  const FontbakeMarkupFonts fonts{&bold, &italic, &both, &named, 1};
  const auto markup = Own(fontbake_parse_markup(source, FONTBAKE_TERMINATED, &fonts, nullptr));
  CHECK(std::string(fontbake_markup_string(markup.get())) == "a b c d e f [");
  TwinScreens screens;
  const auto text = Own(fontbake_text(&font, screens.c_target.get()));
  FontbakeBox box{};
  box.rect = {0, 0, 140, 60};
  fontbake_use_markup(&box, markup.get());
  CHECK(fontbake_render_box_with(text.get(), &box, fontbake_markup_string(markup.get()),
                                 fontbake_markup_length(markup.get()), nullptr) == 0);
  CHECK(fontbake_render_n(text.get(), 1, 60, "abcdef", 3) == 0);
  CHECK(fontbake_render_center_n(text.get(), 70, 85, "abcdef", 4) == 0);

  const ColoredText parsed =
      Require(ParseMarkup(source, {&bold.font, &italic.font, &both.font, {{"pad", &icons.font}}}));
  Text twin(font.font, screens.cpp_target);
  twin.RenderBox({0, 0, 140, 60}, parsed.text, parsed.Options());
  twin.Render(1, 60, "abc");
  twin.RenderCenter(70, 85, "abcd");
  screens.CheckAlike();
  CHECK(fontbake_measure_n(text.get(), "abcdef", 2).width == twin.Measure("ab").width);

  FontbakeError error;
  CHECK(fontbake_parse_markup("ab[b]", 5, nullptr, &error) == nullptr);
  CHECK(error.message == ParseMarkup("ab[b]").error().message);
  char escaped[5];
  CHECK(fontbake_escape_markup("[b]", 3, escaped, 5) == 5);
  CHECK(std::string(escaped) == "[[b]");
  CHECK(fontbake_escape_markup("abc[", 4, escaped, 5) == 6);
  CHECK(escaped[0] == 0);
}

TEST_CASE("C's layout draws, animates and edits as that of C++ does") {
  Random random(7);
  const FontbakeFont font{RandomFont(random)};
  const std::string string = "é one two\n" + RandomText(random, 90);
  FontbakeBox box{};
  box.rect = {4, 6, 90, 40};
  box.overflow = FONTBAKE_OVERFLOW_SCROLL;
  auto text = Own(fontbake_text(&font, nullptr));
  fontbake_set_color(text.get(), 200, 100, 50, 255);
  const auto owned = Own(fontbake_layout(text.get(), &box, string.data(), string.size()));
  text.reset();
  FontbakeLayout* const layout = owned.get();
  Layout twin(font.font, {4, 6, 90, 40}, string, {Align::Start, VerticalAlign::Top, Overflow::Scroll},
              {{200, 100, 50}});
  CHECK(IsSameFit(fontbake_layout_fit(layout), twin.fit()));
  CHECK(fontbake_layout_character_count(layout) == twin.character_count());
  for (std::size_t offset = 0; offset <= string.size(); ++offset) {
    const Point point{random.Between(0, 100), random.Between(0, 100)};
    CHECK((fontbake_layout_caret_at(layout, offset, 2, -30) == twin.CaretAt(offset, {2, -30})));
    CHECK(fontbake_layout_offset_at(layout, point.x, point.y, 2, -30) == twin.OffsetAt(point, {2, -30}));
    CHECK(fontbake_layout_next_caret(layout, offset) == twin.NextCaret(offset));
    CHECK(fontbake_layout_previous_caret(layout, offset) == twin.PreviousCaret(offset));
    const FontbakePoint shift = fontbake_layout_scroll_to(layout, offset, -point.x, -point.y);
    CHECK(Point{shift.x, shift.y} == twin.ScrollTo(offset, {-point.x, -point.y}));
  }
  const std::vector<Rect> selection = twin.SelectionRects(3, 80, {2, -30});
  REQUIRE(selection.size() > 2);
  FontbakeRect rects[3] = {};
  CHECK(fontbake_layout_selection(layout, 3, 80, 2, -30, rects, 2) == selection.size());
  CHECK((rects[0] == selection[0] && rects[1] == selection[1] && rects[2] == Rect{}));

  TwinScreens screens;
  fontbake_prepare(screens.c_target.get(), &font);
  float angle = 0;
  CHECK(AllocationsOf([&] {
          fontbake_layout_animate(layout, game_wave, &angle);
          fontbake_layout_draw(layout, screens.c_target.get(), 2, -3, 12);
        }) == 0);
  twin.Animate([](GlyphPose& pose, GlyphOrigin origin) {
    pose.position.y += static_cast<int>(origin.character);
    pose.color.g = static_cast<std::uint8_t>(origin.offset);
  });
  twin.Draw(screens.cpp_target, {2, -3}, 12);
  screens.CheckAlike();

  angle = 0.5F;
  fontbake_layout_animate(layout, game_wave, &angle);
  CHECK(fontbake_layout_draw(layout, screens.c_target.get(), 0, 0, FONTBAKE_ALL_CHARACTERS) == FONTBAKE_NEEDS_QUADS);
  fontbake_layout_animate(layout, nullptr, nullptr);
  CHECK(fontbake_layout_draw(layout, screens.c_target.get(), 0, 0, FONTBAKE_ALL_CHARACTERS) == FONTBAKE_OK);
}

}  // namespace
}  // namespace fontbake::test
