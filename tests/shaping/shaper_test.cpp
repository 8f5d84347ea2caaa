// These tests run the shaper and layout together, on fonts that the tool bakes from Noto.
#include <algorithm>
#include <array>
#include <memory>
#include <random>

#include <hb.h>

#include <fontbake/fontbake.h>
#include <fontbake/layout.hpp>
#include <fontbake/limits.hpp>
#include <fontbake/shaper.hpp>
#include <fontbake/surface.hpp>
#include <fontbake/text.hpp>

#include "cli/run.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/recorder.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/system_fonts.hpp"

namespace fontbake::test {
namespace {

using Words = std::vector<std::string>;
using Glyphs = std::vector<std::array<int, 3>>;  // Each has x, y and the ink.

const std::string kPeace = "سلام", kWorld = "عالم", kVowelled = "بِسْمِ", kHebrew = "שלום", kHindi = "किताब क्षत्रिय",
                  kThai = "ที่นี่";
const std::string kAll = kPeace + " " + kWorld + " " + kVowelled + " " + kHebrew + " " + kHindi + " " + kThai + " …";
constexpr Rect kBox{10, 0, 600, 400};

std::string Noto(const std::string& family, const std::string& weight = "Regular") {
  return SystemFont("fonts-noto-core", "fonts/truetype/noto/NotoSans" + family + "-" + weight + ".ttf");
}

Font Bake(Words arguments, const std::string& text = kAll) {
  const Scratch scratch;
  const std::string output = scratch.Path("font.fbf");
  arguments.insert(arguments.end(), {"--size", "24", "--chars-from", scratch.Write("text.txt", text), "-o", output});
  const tool::Response response = tool::RunCommandLine(arguments);
  REQUIRE_MESSAGE(response.status == tool::ExitStatus::Done, response.messages);
  const Result<Font> font = LoadFont(output);
  REQUIRE(font);
  return *font;
}

Font BakeAll(Words options = {}) {
  options.insert(options.begin(), {Noto(""), "--chars", "32-126"});
  for (const char* family : {"Arabic", "Hebrew", "Devanagari", "Thai"}) {
    options.insert(options.end(), {"--fallback", Noto(family)});
  }
  return Bake(options);
}

const Font& Sans() {
  static const Font font = BakeAll();
  return font;
}

struct Shaping {
  Shaping() { style.shaper = &shaper; }

  static Glyphs Of(const Recorder& recorder) {
    Glyphs glyphs;
    for (const PlacedGlyph& glyph : recorder.glyphs) glyphs.push_back({glyph.x, glyph.y, static_cast<int>(glyph.ink)});
    std::sort(glyphs.begin(), glyphs.end());
    return glyphs;
  }

  // Render and RenderBox return the glyphs from left to right.
  Glyphs Render(const std::string& string, const Font& font = Sans()) const {
    Recorder recorder;
    REQUIRE(Text(font, recorder, style).Render(0, 0, string));
    return Of(recorder);
  }
  Glyphs RenderBox(const std::string& string, Rect box = kBox, const Font& font = Sans()) const {
    Recorder recorder;
    REQUIRE(Text(font, recorder, style).RenderBox(box, string, options));
    return Of(recorder);
  }

  int Width(const std::string& string, const Font& font = Sans()) const { return Measure(font, string, style).width; }
  Layout Lay(const std::string& string, Rect box = kBox, const Font& font = Sans()) const {
    return {font, box, string, options, style};
  }

  Shaper shaper;
  Style style;
  BoxOptions options;
};

int IdOf(char32_t c, const Font& font = Sans()) { return static_cast<int>(font.IdOf(c)); }

std::vector<int> Inks(const Glyphs& glyphs) {
  std::vector<int> inks;
  for (const auto& glyph : glyphs) inks.push_back(glyph[2]);
  return inks;
}

// Returns where HarfBuzz puts each glyph of a word with the whole source font, in pixels.
std::vector<std::array<double, 2>> PlacesInSource(const std::string& path, const std::string& word) {
  const std::unique_ptr<hb_blob_t, void (*)(hb_blob_t*)> blob(hb_blob_create_from_file(path.c_str()), hb_blob_destroy);
  const std::unique_ptr<hb_face_t, void (*)(hb_face_t*)> face(hb_face_create(blob.get(), 0), hb_face_destroy);
  const std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> font(hb_font_create(face.get()), hb_font_destroy);
  const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer(hb_buffer_create(), hb_buffer_destroy);
  hb_font_set_scale(font.get(), 24000, 24000);
  hb_buffer_add_utf8(buffer.get(), word.c_str(), -1, 0, -1);
  hb_buffer_guess_segment_properties(buffer.get());
  hb_shape(font.get(), buffer.get(), nullptr, 0);
  unsigned count = 0;
  const hb_glyph_position_t* const at = hb_buffer_get_glyph_positions(buffer.get(), &count);
  std::vector<std::array<double, 2>> places;
  int pen = 0;
  for (unsigned i = 0; i < count; pen += at[i++].x_advance) {
    places.push_back({(pen + at[i].x_offset) / 1000.0, -at[i].y_offset / 1000.0});
  }
  return places;
}

TEST_CASE_FIXTURE(Shaping, "glyphs lie where HarfBuzz puts those of the source font") {
  for (const auto& [family, word] :
       {std::pair{"Arabic", kPeace}, std::pair{"Arabic", kVowelled}, std::pair{"Hebrew", kHebrew},
        std::pair{"Thai", kThai}, std::pair{"Devanagari", std::string("क्षत्रिय")}}) {
    INFO(word);
    const Glyphs drawn = Render(word);
    const auto expected = PlacesInSource(Noto(family), word);
    CHECK(drawn.size() == expected.size());
    for (const auto& place : expected) {
      CHECK(std::any_of(drawn.begin(), drawn.end(), [&](const auto& glyph) {
        return std::abs(glyph[0] - place[0]) < 0.6 && std::abs(glyph[1] - place[1]) < 0.6;
      }));
    }
    for (const auto& glyph : drawn) CHECK(&Sans().glyphs()[glyph[2]] != &Sans().fallback());
  }
}

TEST_CASE_FIXTURE(Shaping, "shaped text is an error without a shaper") {
  Recorder recorder;
  CHECK(Text(Sans(), recorder).Render(0, 0, kPeace).code == DrawError::NeedsShaper);
  CHECK(recorder.glyphs.empty());
  CHECK(Text(Sans(), recorder).Render(0, 0, "Latin"));
}

TEST_CASE_FIXTURE(Shaping, "words take the order of their paragraph, and brackets are mirrored") {
  const auto ids = [](std::u32string_view characters) {
    std::vector<int> inks;
    for (const char32_t c : characters) inks.push_back(IdOf(c));
    return inks;
  };
  CHECK(Inks(Render("ab של 12 cd")) == ids(U"ab12\u05DC\u05E9cd"));
  CHECK(Inks(Render("של ab 12!")) == ids(U"!ab12\u05DC\u05E9"));
  CHECK(Inks(Render("של <ab>")) == ids(U"<ab>\u05DC\u05E9"));
  style.direction = Direction::RightToLeft;
  CHECK(Inks(Render("ab של")) == ids(U"\u05DC\u05E9ab"));
  CHECK(Inks(Render("(ab")) == ids(U"ab)"));
  style.direction = Direction::LeftToRight;
  CHECK(Inks(Render("של ab")) == ids(U"\u05DC\u05E9ab"));
}

TEST_CASE_FIXTURE(Shaping, "both brackets or quotes of a pair come from one font") {
  const Font font =
      Bake({Noto(""), "--chars", "32-126", "--fallback", Noto("Devanagari")}, "किताब (a) 'किताब', किताब,");
  for (const std::string pair : {"(a)", "'a'"}) {
    const std::vector<int> inks = Inks(Render("किताब " + pair, font));
    CHECK(std::vector(inks.end() - 3, inks.end()) == Inks(Render(pair, font)));
  }
  CHECK(Inks(Render("किताब,", font)).back() != IdOf(U',', font));
}

TEST_CASE_FIXTURE(Shaping, "a box aligns each paragraph to its start") {
  const std::string mixed = "OK " + kPeace;
  CHECK(Lay(kPeace).fit().bounds.right() == kBox.right());
  CHECK(Lay(mixed).fit().bounds.x == kBox.x);
  CHECK(Lay(kPeace + "\n" + mixed).fit().bounds.width == kBox.width);
  options.align = Align::End;
  CHECK(Lay(kPeace).fit().bounds.x == kBox.x);

  options.align = Align::Start;
  const Font arabic = BakeAll({"--language", "ar"});
  CHECK(Lay(mixed, kBox, arabic).fit().bounds.right() == kBox.right());
  CHECK(Lay("OK " + kHindi, kBox, arabic).fit().bounds.x == kBox.x);
}

TEST_CASE_FIXTURE(Shaping, "characters with no tables are drawn as plain text is") {
  const std::string plain = "AV\u00ADA\u00A0To \xFF\u4E00\tWa";
  const std::string with_thai = plain + " " + kThai;
  const Font font = Bake({kSerif, "--chars", "32-126", "--fallback", Noto("Thai")}, kThai);
  for (const int variant : {0, 1, 2}) {
    style.letter_spacing = variant == 1 ? 3 : 0;
    style.fixed_pitch = variant == 2;
    const Glyphs expected = Render(plain, font);
    Glyphs drawn = Render(with_thai, font);
    drawn.resize(drawn.size() - Render(kThai, font).size());
    CHECK(drawn == expected);
  }
}

TEST_CASE_FIXTURE(Shaping, "a missing letter, and a glyph that was not baked, get the fallback glyph") {
  const int fallback = static_cast<int>(&Sans().fallback() - Sans().glyphs().data());
  CHECK(Inks(Render("ש\u05E7")) == std::vector{fallback, IdOf(U'\u05E9')});

  FontParts parts = Sans().parts();
  for (ShapingTables& tables : parts.shaping) {
    for (GlyphId& glyph : tables.glyphs) {
      const auto is_it = [glyph](const Character& character) { return character.glyph == glyph; };
      if (std::none_of(parts.characters.begin(), parts.characters.end(), is_it)) glyph = kNoGlyph;
    }
  }
  const std::vector<int> inks = Inks(Render(kPeace, *Font::Make(parts)));
  CHECK(std::count(inks.begin(), inks.end(), fallback) >= 2);
}

TEST_CASE_FIXTURE(Shaping, "carets and selections follow the direction of their letters") {
  const std::string text = "ab " + kHebrew + " cd";  // The Hebrew letters are the bytes 3 to 10.
  const Layout layout = Lay(text);
  std::vector<std::size_t> offsets{0};
  while (offsets.back() != text.size()) offsets.push_back(layout.NextCaret(offsets.back()));
  CHECK(offsets == std::vector<std::size_t>{0, 1, 2, 3, 5, 7, 9, 11, 12, 13, 14});
  const auto x = [&](std::size_t offset) { return layout.CaretAt(offset).x; };
  for (const std::size_t offset : {5, 7, 9}) {
    CHECK(x(offset) < x(offset - 2));
    CHECK(x(offset) > x(2));
    CHECK(layout.OffsetAt({x(offset) + 1, 5}) == offset);
  }
  CHECK(x(12) > x(3));

  const std::vector<Rect> apart = layout.SelectionRects(1, 5);
  REQUIRE(apart.size() == 2);
  CHECK(apart[0].x == x(1));
  CHECK(apart[1].x == x(5));
  CHECK(apart[1].right() == x(3));
  const std::vector<Rect> whole = layout.SelectionRects(0, text.size());
  REQUIRE(whole.size() == 1);
  CHECK(whole[0].width == Width(text));

  const Layout arabic = Lay(kVowelled + " ");
  CHECK(arabic.CaretAt(0).x == kBox.right());
  CHECK(arabic.NextCaret(0) == 4);
  CHECK(arabic.CaretAt(13).x < arabic.CaretAt(12).x);
  CHECK(Lay(kPeace).NextCaret(2) == 4);  // The caret stops inside the ligature of lam and alef.
}

TEST_CASE_FIXTURE(Shaping, "the caret of an empty line is at the start of its direction") {
  style.direction = Direction::RightToLeft;
  CHECK(Lay("").CaretAt(0).x == kBox.right());
  CHECK(Lay(kPeace + "\n").CaretAt(9).x == kBox.right());
}

TEST_CASE_FIXTURE(Shaping, "a paragraph wraps in the order of its text, and each line is ordered alone") {
  const Rect box{0, 0, Width(kPeace + " ab") + 4, 400};
  const Layout layout = Lay(kPeace + " ab cd " + kWorld, box);
  CHECK(layout.fit().lines == 2);
  CHECK(layout.CaretAt(9).y == 0);
  CHECK(layout.CaretAt(9).x < layout.CaretAt(0).x);
  CHECK(layout.CaretAt(12).y > 0);
  CHECK(layout.CaretAt(12).x > layout.CaretAt(17).x);

  const std::string thai = kThai + "\u200B" + kThai;
  CHECK(Width(thai) == Width(kThai + kThai));
  CHECK(Lay(thai, {0, 0, Width(thai) - 1, 1}).fit().rest == kThai.size() + 3);
  CHECK(Lay(kThai + kThai, {0, 0, Width(thai) - 1, 1}).fit().rest == kThai.size() * 3 / 2);
}

TEST_CASE_FIXTURE(Shaping, "the ellipsis is at the end of its line's direction") {
  options.wrap = false;
  options.overflow = Overflow::Ellipsis;
  const Rect box{0, 0, 90, 50};
  const Glyphs arabic = RenderBox(kPeace + " " + kWorld + " " + kPeace, box);
  CHECK(arabic.front()[2] == IdOf(U'…'));
  CHECK(arabic.front()[0] >= 0);
  CHECK(arabic[1][0] >= arabic[0][0] + Sans().Find(U'…')->advance.pixels());
  CHECK(RenderBox(kHindi + kHindi, box).back()[2] == IdOf(U'…'));
}

TEST_CASE_FIXTURE(Shaping, "the typewriter shows whole clusters in their final places") {
  for (const std::string& text : {kVowelled, kThai, std::string("किताब")}) {
    options.reveal = kAllCharacters;
    const Glyphs all = RenderBox(text);
    const Layout layout = Lay(text);
    REQUIRE(layout.character_count() == (text == kThai ? 2 : 3));
    std::size_t shown = 0;
    for (options.reveal = 1; options.reveal <= layout.character_count(); ++options.reveal) {
      const Glyphs some = RenderBox(text);
      CHECK(some.size() > std::exchange(shown, some.size()));
      CHECK(std::includes(all.begin(), all.end(), some.begin(), some.end()));
      CHECK((some.size() >= 2 || text == kThai));
      Recorder recorder;
      layout.Draw(recorder, {}, options.reveal);
      CHECK(Of(recorder) == some);
    }
    CHECK(shown == all.size());
  }
}

TEST_CASE_FIXTURE(Shaping, "spacing and outlines widen clusters, but do not part letters that join") {
  const Glyphs arabic = Render(kVowelled), hindi = Render("किताब"), thai = Render(kThai), first = Render("ที่");
  const int words = Width(kPeace + " " + kWorld), hebrew = Width(kHebrew);
  const Font outlined = BakeAll({"--outline", "2"});
  CHECK(Width(kPeace, outlined) == Width(kPeace));
  CHECK(Width(kHebrew, outlined) - hebrew == Width("aaaa", outlined) - Width("aaaa"));

  style.letter_spacing = 5;
  CHECK(Render(kVowelled) == arabic);
  CHECK(Render("किताब") == hindi);
  CHECK(Width(kPeace + " " + kWorld) == words + 5);
  CHECK(Width(kHebrew) == hebrew + 20);
  Glyphs expected = thai;
  for (auto& glyph : expected) glyph[0] += std::find(first.begin(), first.end(), glyph) == first.end() ? 5 : 0;
  std::sort(expected.begin(), expected.end());
  CHECK(Render(kThai) == expected);
}

TEST_CASE_FIXTURE(Shaping, "a font span changes the font, and letters still join across it") {
  const Font bold = Bake({Noto("Arabic", "Bold")}, kPeace + kWorld);
  const auto inks_of = [&](std::size_t begin, std::size_t end) {
    const FontSpan span{begin, end, &bold};
    options.font_spans = &span;
    options.font_span_count = 1;
    return Inks(RenderBox(kWorld));
  };
  const std::vector<int> regular = Inks(Render(kWorld)), heavy = Inks(Render(kWorld, bold));
  REQUIRE(regular.size() == 4);
  REQUIRE(regular != heavy);
  CHECK(inks_of(0, 8) == heavy);
  CHECK(inks_of(0, 2) == std::vector{regular[0], regular[1], regular[2], heavy[3]});
  CHECK(inks_of(6, 8) == std::vector{heavy[0], regular[1], regular[2], regular[3]});
}

TEST_CASE_FIXTURE(Shaping, "a font that falls back at run time shapes with its fallback's tables") {
  const Font latin = Bake({kSerif, "--chars", "32-126"}, "a"), arabic = Bake({Noto("Arabic")}, kPeace);
  const Result<Font> both = WithFallbacks(latin, {arabic});
  REQUIRE(both);
  Glyphs expected = Render(kPeace, arabic);
  for (auto& glyph : expected) glyph[2] += static_cast<int>(latin.glyphs().size());
  CHECK(Render(kPeace, *both) == expected);
  CHECK(Inks(Render(kPeace + " a", *both)).front() == IdOf(U'a', latin));
}

TEST_CASE_FIXTURE(Shaping, "an emoji sequence is one glyph, and the space after it is the text's") {
  const Words sequences{"👍🏽", "🇯🇵", "1\uFE0F\u20E3", "👩\u200D🚀"};
  const Font font = Bake({Noto(""), "--chars", "32-126", "--fallback", NotoColorEmoji()},
                         sequences[0] + sequences[1] + sequences[2] + sequences[3]);
  for (const std::string& sequence : sequences) {
    INFO(sequence);
    const Glyphs drawn = Render(sequence + " 1", font);
    REQUIRE(drawn.size() == 2);
    CHECK(font.pages()[font.glyphs()[drawn[0][2]].fill.page].holds == PageKind::Rgba);
    CHECK(drawn[1] == std::array{Width(sequence, font) + Width(" ", font), 0, IdOf(U'1', font)});
    CHECK(Lay(sequence, kBox, font).character_count() == 1);
  }
}

TEST_CASE_FIXTURE(Shaping, "an emoji in a skin tone that was not baked is drawn without the tone") {
  const Words font_words{Noto(""), "--chars", "32-126", "--fallback", NotoColorEmoji()};
  const Font font = Bake(font_words, "👍🏽 👋🏿 👩\u200D🚀");
  // The font has the first tone for another emoji, and lacks the second.
  for (const char* text : {"👍🏿!", "👍🏻!"}) CHECK(Render(text, font) == Render("👍!", font));
  for (const char* text : {"👩🏿\u200D🚀", "👩🏻\u200D🚀"}) CHECK(Render(text, font) == Render("👩\u200D🚀", font));
  CHECK(Render("👍🏽", font) != Render("👍", font));
  const Font plain = Bake(font_words, "👍");
  CHECK(Render("👍🏽!", plain) == Render("👍!", plain));
}

TEST_CASE_FIXTURE(Shaping, "a space before a lone skin tone is still a space") {
  const Font font = Bake({Noto(""), "--chars", "32-126", "--fallback", NotoColorEmoji()}, "👍🏽");
  for (const char* text : {" 🏽", "\u00A0🏽"}) CHECK(Render(text, font).size() == 1);
}

TEST_CASE_FIXTURE(Shaping, "a number keeps its own punctuation beside another script") {
  const Glyphs drawn = Render(kHindi + " 1/2", Sans());
  CHECK(drawn.at(drawn.size() - 2)[2] == IdOf(U'/', Sans()));
}

TEST_CASE_FIXTURE(Shaping, "an empty field has its caret on the side where the font's language starts") {
  CHECK(Lay("", kBox, BakeAll({"--language", "ar"})).CaretAt(0).x == kBox.right());
  CHECK(Lay("", kBox, Sans()).CaretAt(0).x == kBox.x);
}

TEST_CASE_FIXTURE(Shaping, "a box, a box with a colour span and a layout place the same glyphs") {
  const Words words{kPeace, kVowelled, kHebrew, kThai, kHindi, "ab", " ", " ", "\t", "\u200B", "\n", "(", "12"};
  const ColorSpan span{0, 9, {255, 0, 0}};
  std::mt19937 random(1);
  for (int i = 0; i < 200; ++i) {
    std::string text = kPeace;
    for (int n = 0; n < 12; ++n) text.insert(random() % 2 == 0 ? 0 : text.size(), words[random() % words.size()]);
    const Rect box{0, 0, 40 + static_cast<int>(random() % 300), 100};
    options = {};
    options.overflow = static_cast<Overflow>(random() % 2);
    const Glyphs expected = RenderBox(text, box);
    Recorder recorder;
    const Layout layout = Lay(text, box);
    layout.Draw(recorder);
    CHECK(Of(recorder) == expected);
    options.spans = &span;
    options.span_count = 1;
    CHECK(RenderBox(text, box) == expected);

    // A line's width does not depend on what was measured before it.
    text.erase(std::min(text.find('\n'), text.size()));
    text += kPeace;
    CHECK(Lay(text + " \t ", {0, 0, 9000, 100}).fit().bounds.width == Width(text));
  }
}

TEST_CASE_FIXTURE(Shaping, "the cache never changes a result") {
  const Words words{kPeace, kWorld, kHebrew, kThai, kHindi, "ab", " ", "(", "12"};
  Shaper none(0), small(4000);
  std::mt19937 random(1);
  for (int i = 0; i < 600; ++i) {
    const std::string text = words[random() % 5] + words[random() % words.size()];
    style.direction = static_cast<Direction>(random() % 3);
    style.letter_spacing = static_cast<int>(random() % 3) - 1;
    style.fixed_pitch = random() % 2 == 0;
    style.shaper = &none;
    const Glyphs expected = Render(text);
    style.shaper = &small;
    CHECK(Render(text) == expected);
    style.shaper = &shaper;
    CHECK(Render(text) == expected);
  }
}

TEST_CASE_FIXTURE(Shaping, "a paragraph too long for the cache is shaped whole, and so is the next") {
  const int word = Width(kHebrew + " ");
  std::string text;
  for (int i = 0; i < 9000; ++i) text += kHebrew + " ";
  CHECK(std::abs(Width(text) / 9000 - word) <= 1);
  CHECK(Render(kThai).size() == PlacesInSource(Noto("Thai"), kThai).size());
}

TEST_CASE_FIXTURE(Shaping, "a new font is never taken for one that was freed") {
  const int width = Width(kPeace);
  std::vector<Font> kept;
  for (int i = 0; i < 150; ++i) {
    const int times = 1 + i % 3;
    FontParts parts = Sans().parts();
    for (ShapingTables& tables : parts.shaping) tables.em_width = 24 * times;
    const Font font = *Font::Make(std::move(parts), InkRects::Keep);
    CHECK(std::abs(Width(kPeace, font) - times * width) <= times);
    if (i >= 70) kept.push_back(font);  // These are more fonts than a shaper keeps open.
  }
  CHECK(Width(kPeace) == width);
}

TEST_CASE_FIXTURE(Shaping, "damaged tables draw something, or nothing, within the font") {
  std::mt19937 random(1);
  for (int i = 0; i < 40; ++i) {
    FontParts parts = Sans().parts();
    for (ShapingTables& tables : parts.shaping) {
      for (int n = 0; n < i; ++n) tables.opentype[random() % tables.opentype.size()] = random() % 256;
      if (i % 4 == 0) tables.glyphs.resize(tables.glyphs.size() / 2);
      if (i % 5 == 0) tables.em_width = tables.em_height = kMaxMetric;
    }
    const Result<Font> font = Font::Make(std::move(parts), InkRects::Keep);
    REQUIRE(font);
    const std::vector<int> inks = Inks(Render("a " + kAll, *font));
    REQUIRE(!inks.empty());
    CHECK(*std::max_element(inks.begin(), inks.end()) < static_cast<int>(font->glyphs().size()));
  }
}

TEST_CASE_FIXTURE(Shaping, "a warm shaper does not allocate, even for new text") {
  std::vector<std::uint32_t> pixels(std::size_t{640} * 100);
  SurfaceTarget target({pixels.data(), 640, 100, std::ptrdiff_t{640} * 4, PixelFormat::Xrgb8888});
  REQUIRE(target.Prepare(Sans()));
  Shaper small(8000);
  style.shaper = &small;
  Text text(Sans(), target, style);
  REQUIRE(text.RenderBox(kBox, kAll));
  CHECK(AllocationsOf([&] {
          for (int i = 0; i < 200; ++i) text.printf(0, 0, "%d %s", i, kAll.c_str());
          text.RenderBox({0, 0, 100, 100}, kAll);
        }) == 0);
}

TEST_CASE("from C, a text keeps its shaper and its direction when its style is set") {
  FontbakeFont* const font = fontbake_load_fbf(FONTBAKE_SOURCE_DIR "/tests/saved/fbf-1/shaped.fbf", nullptr);
  REQUIRE(font != nullptr);
  std::vector<std::uint8_t> pixels(std::size_t{200} * 40);
  FontbakeTarget* const target = fontbake_surface_target(pixels.data(), 200, 40, 200, FONTBAKE_INDEXED8);
  FontbakeText* const text = fontbake_text(font, target);
  FontbakeShaper* const shaper = fontbake_shaper();
  const auto first_inked_column = [&] {
    std::fill(pixels.begin(), pixels.end(), 0);
    REQUIRE(fontbake_render_box(text, 0, 0, 200, 40, ("a " + kPeace).c_str(), nullptr) == 0);
    std::size_t column = 200;
    for (std::size_t i = 0; i < pixels.size(); ++i) column = pixels[i] != 0 ? std::min(column, i % 200) : column;
    REQUIRE(column < 200);
    return column;
  };
  REQUIRE(fontbake_set_index(target, 1) == 0);
  fontbake_set_shaper(text, shaper);
  CHECK(first_inked_column() < 5);
  CHECK(fontbake_set_direction(text, FONTBAKE_RIGHT_TO_LEFT) == 0);
  CHECK(fontbake_set_direction(text, 3) == static_cast<int>(DrawError::BadStyle));
  const FontbakeStyle style = fontbake_style(text);
  fontbake_set_style(text, &style);
  CHECK(first_inked_column() > 100);
  fontbake_set_shaper(text, nullptr);
  CHECK(fontbake_render(text, 0, 0, kPeace.c_str()) == static_cast<int>(DrawError::NeedsShaper));

  fontbake_free_shaper(shaper);
  fontbake_free_text(text);
  fontbake_free_target(target);
  fontbake_free_font(font);
}

}  // namespace
}  // namespace fontbake::test
