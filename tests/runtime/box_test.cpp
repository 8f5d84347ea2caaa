#include <algorithm>
#include <climits>

#include <fontbake/distance_field.hpp>
#include <fontbake/layout.hpp>
#include <fontbake/markup.hpp>
#include <fontbake/text.hpp>
#include <fontbake/utf8.hpp>

#include "runtime/text/characters.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/pixels.hpp"
#include "tests/support/recorder.hpp"

namespace fontbake {

static bool operator==(const PlacedGlyph& a, const PlacedGlyph& b) {
  return a.x == b.x && a.y == b.y && a.ink == b.ink && a.color == b.color;
}

namespace test {
namespace {

// Each character is one pixel wide and high, so that a box's width counts characters.
Font UnitFont(std::u32string characters = U"…") {
  FontParts parts{{}, 1, 1, {Image{1, 1, PixelKind::Coverage, {255}}}, {}, {}, {}};
  parts.Add(U' ', {1, {}, {}});
  characters += U"日本語。「」っ\u00A0";
  for (char32_t c = '!'; c <= '~'; ++c) characters += c;
  for (const char32_t c : characters) parts.Add(c, {1, {{0, 0, 1, 1}, {}}, {}});
  return Require(Font::Make(parts));
}

// Returns the drawn characters, with | between lines and a space for each gap.
std::string Drawn(std::string_view string, Size size, const BoxOptions& options = {}, const Font& font = UnitFont()) {
  Recorder recorder;
  REQUIRE(Text(font, recorder).RenderBox({0, 0, size.width, size.height}, string, options));
  std::string drawn;
  Point pen;
  for (const PlacedGlyph& glyph : recorder.glyphs) {
    for (; pen.y < glyph.y; pen = {0, pen.y + 1}) drawn += '|';
    for (; pen.x++ < glyph.x;) drawn += ' ';
    AppendUtf8(drawn, CharacterOf(font, glyph.ink));
  }
  return drawn;
}

TEST_CASE("lines break where a reader expects") {
  const auto wrapped = [](std::string_view text, int width) { return Drawn(text, {width, 99}); };
  CHECK(wrapped("one two three", 7) == "one two|three");
  CHECK(wrapped("one    two", 4) == "one|two");
  CHECK(wrapped("one  \r\ntwo\n\n  x", 3) == "one|two||  x");
  CHECK(wrapped("a well-known", 8) == "a well-|known");
  CHECK(wrapped("it is -50", 8) == "it is|-50");
  CHECK(wrapped("go 10\u00A0km", 6) == "go|10\u00A0km");
  CHECK(wrapped("a extraordinary", 6) == "a|extrao|rdinar|y");
  CHECK(wrapped("abcd.", 4) == "abc|d.");
  CHECK(wrapped("ex\u00ADtra\u00ADor", 6) == "extra-|or");
  CHECK(wrapped("ex\u00ADtra\u00ADor", 5) == "ex-|traor");
  CHECK(wrapped("ex\u00ADtra", 5) == "extra");
  CHECK(wrapped("ab\u200Bcd", 3) == "ab|cd");
  CHECK(wrapped("日本語日本", 3) == "日本語|日本");
  CHECK(wrapped("日本語。日", 3) == "日本|語。日");
  CHECK(wrapped("日本「語」", 3) == "日本|「語」");
  CHECK(wrapped("日本語っ!", 4) == "日本|語っ!");
  CHECK(wrapped("ab c", 0) == "a|b|c");
}

// Each character of the text has a glyph, and so counts towards the width.
std::string Wrapped(std::string_view text, int width, const BoxOptions& options = {}) {
  std::u32string characters;
  for (const char* at = text.data(); at != text.data() + text.size();) {
    const char32_t c = DecodeUtf8(at, text.data() + text.size());
    if (c > 0xFF && !IsDefaultIgnorable(c) && characters.find(c) == characters.npos) characters += c;
  }
  return Drawn(text, {width, 99}, options, UnitFont(characters));
}

TEST_CASE("punctuation stays with its word") {
  CHECK(Wrapped("a \"but—\" he", 7) == "a|\"but—\"|he");
  CHECK(Wrapped("a \"but-\" he", 7) == "a|\"but-\"|he");
  CHECK(Wrapped("a but—no", 5) == "a|but—|no");
  CHECK(Wrapped("a —Hola", 5) == "a|—Hola");
  CHECK(Wrapped("ah oui !", 6) == "ah|oui !");
  CHECK(Wrapped("a 10-20", 6) == "a|10-20");
  CHECK(Wrapped("and/or", 5) == "and/|or");
  CHECK(Wrapped("他说“你”他", 3) == "他说|“你”|他");
  CHECK(Wrapped("oui !", 3) == "oui|!");
  CHECK(Wrapped("\"a\" (bcd)", 6) == "\"a\"|(bcd)");
  CHECK(Wrapped("a\u2028b", 9) == "a\u2028b");
}

TEST_CASE("Korean words can be kept whole") {
  BoxOptions options;
  CHECK(Wrapped("나는 한국어를", 5, options) == "나는 한국|어를");
  options.keep_korean_words = true;
  CHECK(Wrapped("나는 한국어를", 5, options) == "나는|한국어를");
  CHECK(Wrapped("한국어를", 3, options) == "한국어|를");
  CHECK(Wrapped("가 中文字", 3, options) == "가 中|文字");
}

TEST_CASE("text without spaces wraps at U+200B, or else between clusters") {
  CHECK(Wrapped("ที่\u200Bนี่", 5) == "ที่|นี่");
  CHECK(Wrapped("คน\u200Bงาน", 4) == "คน|งาน");
  CHECK(Wrapped("ที่นี่", 5) == "ที่|นี่");
  CHECK(Wrapped("คนไทย", 3) == "คน|ไทย");
  CHECK(Wrapped("កខ្មែ", 4) == "ក|ខ្មែ");
  CHECK(Wrapped("🇯🇵🇫🇷🇩🇪", 3) == "🇯🇵|🇫🇷|🇩🇪");
  CHECK(Wrapped("👍🏽👍🏽", 1) == "👍🏽|👍🏽");
  CHECK(Wrapped("ab  \u0301c", 2) == "ab| \u0301|c");
}

// Looking back over the whole run for each line or character would take minutes.
TEST_CASE("long runs of spaces, marks and flags wrap in linear time") {
  const Font font = UnitFont(U"🇯👍\u0301");
  for (const char* unit : {" ", "\u0301", "🇯", "🇯🇯\u0301", "🇯\u0301", "👍\u200D", "( ", " !", ".", " \u0301"}) {
    CAPTURE(std::string(unit));
    std::string text = "a";
    for (int i = 0; i < 60000; ++i) text += unit;
    text += "!";
    for (const int width : {3, 50001}) CHECK(MeasureBox(font, {0, 0, width, 999999}, text).rest == text.size());
    CHECK(Layout(font, {0, 0, 3, 999999}, text).fit().rest == text.size());
  }
}

TEST_CASE("lines are aligned without their hanging spaces") {
  CHECK(Drawn("ab  cde", {4, 6}, {Align::Right, VerticalAlign::Bottom}) == "||||  ab| cde");
  CHECK(Drawn("ab cdef", {4, 6}, {Align::Center, VerticalAlign::Middle}) == "|| ab|cdef");
}

TEST_CASE("what does not fit is left out, marked or cut") {
  BoxOptions options;
  CHECK(Drawn("one two three", {5, 2}, options) == "one|two");
  CHECK(MeasureBox(UnitFont(), {0, 0, 5, 2}, "one two three").rest == 8);
  CHECK(MeasureBox(UnitFont(), {0, 0, 5, 2}, "one two \n \n").rest == 11);
  options.overflow = Overflow::Ellipsis;
  CHECK(Drawn("one two three", {5, 2}, options) == "one|two…");
  CHECK(Drawn("one two three", {7, 1}, options, UnitFont(U"")) == "one...");
  CHECK(Drawn("one two\n", {7, 1}, options) == "one two");
  options.wrap = false;
  CHECK(Drawn("one two\nfour  \nthree four", {5, 3}, options) == "one…|four|thre…");

  Random random(1);
  Pixels pixels({60, 60}, PixelFormat::Xrgb8888), clipped = pixels;
  SurfaceTarget target(pixels.surface()), reference(clipped.surface());
  const Font font = RandomFont(random);
  const std::string string = "The quick brown\nfox jumps over\nthe dog";
  options.overflow = Overflow::Clip;
  CHECK(Text(font, target).RenderBox({5, 5, 30, 20}, string, options).rest == 16);
  reference.SetClip({5, 5, 30, 20});
  Text(font, reference).Render(5, 5, string.substr(0, 30));
  CHECK(pixels.bytes == clipped.bytes);
}

struct Case {
  explicit Case(unsigned seed)
      : random(seed), font(RandomFont(random, {8, 1, random.OneIn(2), false, random.OneIn(3)})) {
    const char* const odd[] = {"\u00AD", "\u00A0", "\t", "\r\n", "  ", "\u200D", "-", "。", "\xE8", "語語語"};
    for (int i = random.Between(0, 12); i > 0; --i) text += RandomText(random, 9) + odd[random.Between(0, 9)];
    style.scale_x = random.Between(1, 2);
    style.scale_y = random.Between(1, 2);
    style.fixed_pitch = random.OneIn(5);
    style.letter_spacing = random.Between(0, 1);
    style.line_spacing = random.Between(-1, 2);
    style.shadow_color.a = random.OneIn(3) ? 99 : 0;
    style.encoding = random.OneIn(6) ? Encoding::FontCodePage : Encoding::Utf8;
    box = {random.Between(-9, 9), random.Between(-9, 9), random.Between(32, 200), random.Between(1, 90)};
    options = {static_cast<Align>(seed % 3), static_cast<VerticalAlign>(seed / 3 % 3)};
    for (std::size_t at = 0; at < text.size(); at += random.Between(0, 20)) {
      spans.push_back({at, at + random.Between(0, 9), random.OpaqueColor()});
      at = spans.back().end;
    }
    options.spans = spans.data();
    options.span_count = spans.size();
  }

  std::vector<PlacedGlyph> Draw(BoxFit* fit = nullptr) const {
    Recorder recorder;
    const BoxResult result = Text(font, recorder, style).RenderBox(box, text, options);
    REQUIRE(static_cast<bool>(result));
    if (fit != nullptr) *fit = result;
    return recorder.glyphs;
  }

  Random random;
  Font font;
  std::string text;
  Style style;
  Rect box;
  std::vector<ColorSpan> spans;
  BoxOptions options;
};

TEST_CASE("no line is wider than its box, and measuring gives what is drawn") {
  for (unsigned seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Case it(seed);
    it.options.overflow = seed % 2 == 0 ? Overflow::Omit : Overflow::Ellipsis;
    it.options.wrap = seed % 7 != 0;
    it.style.shadow_color.a = 0;
    BoxFit drawn;
    const std::vector<PlacedGlyph> glyphs = it.Draw(&drawn);
    const BoxFit measured = MeasureBox(it.font, it.box, it.text, it.options, it.style);
    CHECK((measured.bounds == drawn.bounds && measured.rest == drawn.rest && measured.lines == drawn.lines));
    CHECK((drawn.bounds.x >= it.box.x && drawn.bounds.right() <= it.box.right()));
    CHECK((drawn.lines == 1 || (drawn.bounds.y >= it.box.y && drawn.bounds.bottom() <= it.box.bottom())));
    for (const PlacedGlyph& glyph : glyphs) {
      const int advance = it.font.glyphs()[glyph.ink % it.font.glyphs().size()].advance.pixels();
      CHECK(glyph.x + advance * it.style.scale_x <= drawn.bounds.right());
      CHECK((glyph.y >= drawn.bounds.y && glyph.y < drawn.bounds.bottom()));
    }
  }
}

TEST_CASE("no line begins inside a cluster, whatever the text") {
  const Font font = UnitFont(U"🇯👍ก\u0E31\u0301क\u094D\u0600가");
  const char* const parts[] = {"a",      " ",      "\t",     "\r",     "\n", "(",   "!", "-",
                               "\u00AD", "\u200B", "\u200D", "\u0301", "🇯",  "👍",  "ก", "\u0E31",
                               "क",      "\u094D", "\u0600", "가",     "日", "\xE8"};
  for (unsigned seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    std::string text;
    for (int i = 0; i < 16; ++i) text += parts[random.Between(0, static_cast<int>(std::size(parts)) - 1)];
    const Characters characters(text, font, {});
    const Rect box{0, 0, random.Between(0, 6), 1};
    for (BoxOptions options; options.start < text.size();) {
      const std::size_t rest = MeasureBox(font, box, text, options).rest;
      REQUIRE(rest > options.start);
      REQUIRE(!characters.IsInsideCluster(text.data() + rest));
      options.start = rest;
    }
  }
}

TEST_CASE("page after page loses no character") {
  for (unsigned seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Case it(seed);
    it.font = RandomFont(it.random, {8, 1, true});
    it.style.shadow_color.a = 0;
    it.box.width = it.random.Between(0, 99);
    const auto append = [&](const std::vector<PlacedGlyph>& glyphs, std::u32string& characters) {
      for (const PlacedGlyph& glyph : glyphs) characters += CharacterOf(it.font, glyph.ink);
      characters.erase(std::remove(characters.begin(), characters.end(), U'-'), characters.end());
    };
    std::u32string paged, plain;
    for (BoxFit fit; it.options.start < it.text.size(); it.options.start = fit.rest) {
      append(it.Draw(&fit), paged);
      REQUIRE(fit.rest > it.options.start);
    }
    Recorder recorder;
    Text(it.font, recorder, it.style).Render(0, 0, it.text);
    append(recorder.glyphs, plain);
    CHECK((paged == plain));
  }
}

TEST_CASE("a kept layout draws as RenderBox does, at each step of the typewriter") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Case it(seed);
    it.options.overflow = seed % 2 == 0 ? Overflow::Omit : Overflow::Ellipsis;
    it.options.start = seed % 5;
    const Layout layout(it.font, it.box, it.text, it.options, it.style);
    const std::vector<PlacedGlyph> whole = it.Draw();
    for (it.options.reveal = 0; it.options.reveal <= layout.character_count(); ++it.options.reveal) {
      Recorder recorder;
      REQUIRE(layout.Draw(recorder, {}, it.options.reveal));
      BoxFit fit;
      const std::vector<PlacedGlyph> part = it.Draw(&fit);
      CHECK((part == recorder.glyphs));
      CHECK(fit.revealed == (it.options.reveal == layout.character_count()));
      CHECK((!fit.revealed || part == whole));
      const auto stays = [&](const PlacedGlyph& g) { return std::find(whole.begin(), whole.end(), g) != whole.end(); };
      CHECK(std::all_of(part.begin(), part.end(), stays));
    }
  }
}

TEST_CASE("carets go from an offset to a place and back") {
  const Layout layout(UnitFont(), {10, 20, 5, 9}, "ab 日本語\r\n\nc ");
  CHECK(layout.CaretAt(2) == Rect{12, 20, 0, 1});
  CHECK(layout.CaretAt(9) == Rect{10, 21, 0, 1});
  CHECK(layout.CaretAt(99) == Rect{12, 23, 0, 1});
  for (const std::size_t offset : {0, 1, 2, 3, 6, 9, 12, 14, 15, 16, 17}) {
    CHECK(layout.OffsetAt({layout.CaretAt(offset).x, layout.CaretAt(offset).y}) == offset);
  }
  CHECK(layout.OffsetAt({INT_MIN, INT_MIN}) == 0);
  CHECK(layout.OffsetAt({INT_MAX, 21}) == 12);

  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const Case it(seed);
    const Layout kept(it.font, it.box, it.text, it.options, it.style);
    for (std::size_t offset = 0; offset <= it.text.size(); ++offset) {
      const Rect caret = kept.CaretAt(offset);
      CHECK(kept.CaretAt(kept.OffsetAt({caret.x, caret.y})) == caret);
    }
  }
}

TEST_CASE("an animation moves all of a glyph's layers, and starts afresh each time") {
  Random random(3);
  Style style;
  style.shadow_color.a = 255;
  Layout layout(RandomFont(random, {20, 1, false, false, true}), {0, 0, 99, 99}, "a é", {}, style);
  Recorder still, moved;
  layout.Draw(still, {3, 4});
  for (int frame = 0; frame < 2; ++frame) {
    layout.Animate([](GlyphPose& pose, GlyphOrigin origin) { pose.position.y += origin.character == 2 ? 7 : 0; });
  }
  layout.Draw(moved, {3, 4});
  REQUIRE(still.glyphs.size() == 8);
  for (std::size_t i = 1; i < 8; i += 2) still.glyphs[i].y += 7;
  CHECK((still.glyphs == moved.glyphs));
}

TEST_CASE("a shadow lies under all text, and is dark under coloured glyphs too") {
  Random random(4);
  const Font font = RandomFont(random, {8, 1, false, true});
  Pixels pixels({200, 40}, PixelFormat::Xrgb8888, 255), expected = pixels;
  SurfaceTarget target(pixels.surface()), reference(expected.surface());
  FontParts silhouette = font.parts();
  Image alpha = Image::Blank(font.pages()[0].width, font.pages()[0].height);
  CopyPixels(font.pages()[0], alpha.bounds(), alpha, {});
  silhouette.pages[0] = alpha;
  for (const int scale : {1, 2}) {
    Style style;
    style.scale_x = style.scale_y = scale;
    Text(Require(Font::Make(silhouette)), reference, style).Render(2 * scale - 3, 5 + scale, "abcdef", {0, 0, 0, 200});
    Text(font, reference, style).Render(-3, 5, "abcdef");
    style.shadow_color.a = 200;
    style.shadow_offset = {2, 1};
    Text(font, target, style).Render(-3, 5, "abcdef");
    CHECK(pixels.bytes == expected.bytes);
  }
}

TEST_CASE("markup gives colour runs, and escaped text stays text") {
  const ColoredText parsed = Require(ParseMarkup("a[color=#ff0000]b[color=#00FF0080]c[/color]d[/color][[e]"));
  Recorder recorder;
  Text(UnitFont(), recorder).RenderBox({0, 0, 2, 9}, parsed.text, parsed.Options());
  CHECK(parsed.text == "abcd[e]");
  const Color colors[] = {{}, {255, 0, 0}, {0, 255, 0, 128}, {255, 0, 0}, {}};
  for (int i = 0; i < 5; ++i) CHECK(recorder.glyphs.at(i).color == colors[i]);

  const std::string name = "[color=#000000][[x[/color][";
  CHECK(Require(ParseMarkup("[color=#112233]" + EscapeMarkup(name) + "[/color]")).text == name);
  CHECK(Drawn(name, {99, 1}) == name);
  for (const char* bad : {"ab[", "ab[/color]", "ab[color=#12345]", "ab[color=#12345g]", "ab[b]"}) {
    CHECK(ParseMarkup(bad).error().message.contains("at byte 2"));
  }
}

TEST_CASE("boxes refuse what is out of range, take any rectangle, and do not allocate") {
  Pixels pixels({40, 40}, PixelFormat::Xrgb8888);
  SurfaceTarget target(pixels.surface());
  const Font font = UnitFont();
  Text text(font, target);
  const ColoredText overlapping{"abc", {{0, 2, {}}, {1, 3, {}}}};
  CHECK(text.RenderBox({0, 0, 9, 9}, "abc", overlapping.Options()).code == DrawError::BadStyle);
  CHECK(Layout(font, {}, "abc", overlapping.Options()).Draw(target).code == DrawError::BadStyle);
  CHECK(text.MeasureBox({0, 0, 9, 9}, {}).lines == 1);

  target.Prepare(font);
  const Layout layout(font, {0, 0, 9, 9}, "one two three");
  const std::size_t before = AllocationsSoFar();
  for (const int far : {INT_MIN, 5, INT_MAX}) {
    CHECK(text.RenderBox({far, far, far, far}, "a b", {Align::Right, VerticalAlign::Bottom, Overflow::Clip}).lines > 0);
    CHECK(layout.Draw(target, {far, far}));
  }
  CHECK(AllocationsSoFar() == before);
}

TEST_CASE("a pixel target refuses a distance field by name, until it is resolved") {
  FontParts parts = OneGlyphParts(Page(Image{4, 1, PixelKind::Coverage, {80, 112, 128, 170}}, PageKind::Sdf), U'a');
  parts.info.distance_range = 4;
  const Font font = Require(Font::Make(parts));
  Recorder recorder;
  CHECK(Text(font, recorder).Render(0, 0, "a").code == DrawError::DistanceField);
  CHECK(recorder.Prepare(font).code == DrawError::DistanceField);
  CHECK(
      SamePixels(Require(ResolveDistanceField(font)).pages()[0], Image{4, 1, PixelKind::Coverage, {0, 66, 130, 255}}));
}

}  // namespace
}  // namespace test
}  // namespace fontbake
