#include <fontbake/text.hpp>

#include <climits>

#include <fontbake/utf8.hpp>

#include "tests/support/recorder.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

// A line is 10 high. A space is 3 wide, `i` 2, `W` 9, `語` 18, and any other character 5. A and V kern by -2.
Font SmallFont(std::u32string_view characters = U"?AViW%0123456789.é€語\u00AD") {
  FontParts parts{{}, 10, 8, {Image{1, 1, PixelKind::Coverage, {255}}}, {}, {}, {}};
  parts.Add(U' ', {3, {}, {}});
  for (const char32_t c : characters) {
    parts.Add(c, {c == U'i' ? 2 : c == U'W' ? 9 : c == U'語' ? 18 : 5, {{0, 0, 1, 1}, {}}, {}});
  }
  const Font plain = Require(Font::Make(parts));
  if (plain.Find(U'A') != nullptr && plain.Find(U'V') != nullptr)
    parts.kerning = {{plain.IdOf(U'A'), plain.IdOf(U'V'), -2}};
  return Require(Font::Make(parts));
}

struct Fixture {
  // Returns what was drawn since the last call, in the form "A@0,0 V@3,0".
  std::string Drawn() {
    std::string list;
    for (const PlacedGlyph& glyph : std::exchange(target.glyphs, {})) {
      if (!list.empty()) list += ' ';
      AppendUtf8(list, CharacterOf(text.font(), glyph.ink));
      list += "@" + std::to_string(glyph.x) + "," + std::to_string(glyph.y);
    }
    return list;
  }

  std::string Render(std::string_view string) {
    REQUIRE(text.Render(0, 0, string));
    return Drawn();
  }

  Recorder target;
  Text text{SmallFont(), target};
};

TEST_CASE_FIXTURE(Fixture, "advances, kerning and lines") {
  CHECK(Render("AV i\nW\r\nA\n\nV") == "A@0,0 V@3,0 i@11,0 W@0,10 A@0,20 V@0,40");
  CHECK(text.Measure("AV i\nW\r\n") == Size{13, 30});
  CHECK(text.Measure({}) == Size{0, 10});
  CHECK(Render({}).empty());
  CHECK(Render("%%") == "%@0,0 %@5,0");
}

TEST_CASE_FIXTURE(Fixture, "each line is centred, and so is the block") {
  CHECK(text.RenderCenter(100, 50, "WW\ni\n"));
  CHECK(Drawn() == "W@91,35 W@100,35 i@99,45");
}

TEST_CASE_FIXTURE(Fixture, "scale, spacing and tab stops") {
  CHECK(Render("A\tV\t\ti") == "A@0,0 V@12,0 i@36,0");
  text.style().tab_width = 5;
  CHECK(Render("A\tV") == "A@0,0 V@10,0");
  text.style() = {};
  text.style().scale_x = 3, text.style().scale_y = 2, text.style().letter_spacing = 1, text.style().line_spacing = -4;
  CHECK(Render("AV\ni") == "A@0,0 V@12,0 i@0,12");
  CHECK(text.Measure("AV\ni") == Size{30, 32});
}

TEST_CASE_FIXTURE(Fixture, "fixed pitch centres each character, does not kern, and gives a full-width one two cells") {
  text.style().fixed_pitch = true;
  CHECK(Render("AVi 語W") == "A@2,0 V@11,0 i@21,0 語@36,0 W@54,0");
}

TEST_CASE_FIXTURE(Fixture, "invisible, missing and malformed characters") {
  CHECK(Render("\uFEFFA\u00AD\u200D\uFE0F\rV") == "A@0,0 V@3,0");
  CHECK(Render("A\u00A0A\u202FA") == "A@0,0 A@8,0 A@16,0");
  CHECK(Render(std::string_view("z\0Ж\x7F", 5)) == "?@0,0 ?@5,0 ?@10,0 ?@15,0");
  CHECK(Render("\xE9"
               "A\xE2\x82") == "?@0,0 A@5,0 ?@10,0 ?@15,0");
  for (const std::string_view bad :
       {"\xC0\x81", "\xE0\x81\x81", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xF0\x80\x81\x81"}) {
    CHECK(text.Measure(bad).width == 5 * static_cast<int>(bad.size()));
  }
  text = Text(SmallFont(U"AW"), target);
  CHECK(Render("AzA") == "A@0,0 A@8,0");
}

TEST_CASE_FIXTURE(Fixture, "strings in the font's code page") {
  text.style().encoding = Encoding::FontCodePage;
  CHECK(Render("\xE9\x80\xAD\xA0\xFF") == "é@0,0 €@5,0 ?@13,0");
}

TEST_CASE_FIXTURE(Fixture, "a character that straddles two of layout's stretches is whole") {
  for (int lead = 55; lead < 70; ++lead) CHECK(text.Measure(std::string(lead, 'i') + "語€AV").width == 2 * lead + 31);
}

FONTBAKE_PRINTF(2, 3) void ThroughVaLists(Text& text, const char* format, ...) {
  for (int twin = 0; twin < 2; ++twin) {
    std::va_list arguments;
    va_start(arguments, format);
    CHECK((twin == 0 ? text.vprintf(0, 0, format, arguments) : text.vprintfc(20, 20, format, arguments)));
    va_end(arguments);
  }
}

TEST_CASE_FIXTURE(Fixture, "printf draws what C's writes, at any length") {
  CHECK(text.printf(0, 0, "%.2f%%%s", 0.125, "%i"));
  const std::string formatted = Drawn();
  CHECK(formatted == Render("0.12%%i"));
  for (const int length : {1022, 1023, 1024, 1025, 70000}) {
    CHECK(text.printf(0, 0, "%0*d", length, 7));
    REQUIRE(target.glyphs.size() == length);
    CHECK(CharacterOf(text.font(), target.glyphs.back().ink) == U'7');
    target.glyphs.clear();
  }
  ThroughVaLists(text, "%d", 42);
  CHECK(Drawn() == "4@0,0 2@5,0 4@15,15 2@20,15");
}

TEST_CASE_FIXTURE(Fixture, "the colour is the call's, or else the style's") {
  text.style().color = {1, 2, 3};
  CHECK((text.printfc(0, 0, "A") && text.printfc(0, 0, {4, 5, 6, 7}, "A") && text.printf(0, 0, {300, -1, 9}, "A")));
  REQUIRE(target.glyphs.size() == 3);
  CHECK(target.glyphs[0].color == Color(1, 2, 3, 255));
  CHECK(target.glyphs[1].color == Color(4, 5, 6, 7));
  CHECK(target.glyphs[2].color == Color(255, 0, 9));
}

TEST_CASE_FIXTURE(Fixture, "a bracket opens the target once, and glyphs come in batches") {
  {
    const DrawScope frame(target), nested(target);
    text.Render(0, 0, std::string(1000, 'A'));
    text.Render(0, 0, "A");
    CHECK(target.ends == 0);
  }
  CHECK((target.begins == 1 && target.ends == 1 && target.batches < 10));
  text.Render(0, 0, "A");
  CHECK((target.begins == 2 && target.ends == 2));
  CHECK(target.End().code == DrawError::BadBracket);
}

TEST_CASE_FIXTURE(Fixture, "End returns the bracket's first error") {
  DrawScope frame(target);
  text.style().scale_y = 0;
  CHECK(text.Render(0, 0, "A").code == DrawError::BadStyle);
  text.style().scale_y = 1;
  CHECK(text.Render(0, 0, "A"));
  target.draw_result = {DrawError::BadTarget};
  CHECK(text.Render(0, 0, "A").code == DrawError::BadTarget);
  CHECK(frame.End().code == DrawError::BadStyle);

  target.draw_result = {};
  CHECK(text.Render(0, 0, "A"));
  target.begin_result = {DrawError::BadTarget};
  CHECK(text.Render(0, 0, "A").code == DrawError::BadTarget);
  CHECK((target.batches == 3 && target.ends == 2));
}

TEST_CASE_FIXTURE(Fixture, "text that is clipped away is not laid out") {
  target.SetClip({0, 100, 50, 10});
  std::string page;
  for (int line = 0; line < 100; ++line) page += std::string(1000, 'A') + "\n";
  CHECK(text.Render(0, 0, page));
  CHECK((target.glyphs.size() >= 10 && target.glyphs.size() < 100));
}

TEST_CASE_FIXTURE(Fixture, "a line too long for an int saturates") {
  text.style().scale_x = 64, text.style().letter_spacing = 4096;
  const std::string line(1'000'000, 'W');
  CHECK(text.Measure(line).width == 1 << 28);
  CHECK(text.RenderCenter(INT_MAX, 0, line));
}

TEST_CASE("at a fixed pitch nothing overhangs its cells by more than a quarter of one") {
  for (const auto& [advance, taken] : {std::pair{0, 0}, {3, 8}, {10, 8}, {11, 16}, {18, 16}, {19, 24}}) {
    CHECK(FixedPitchAdvance(advance, 8) == taken);
  }
}

TEST_CASE("kerning is right also past the glyphs that its matrix holds") {
  Random random(1);
  FontParts parts{{}, 10, 8, {}, {}, {}, {}};
  for (char32_t c = 0x4E00; c < 0x4E00 + 700; ++c) {
    parts.kerning.push_back({parts.Add(c, {20, {}, {}}), (c * 3) % 700, random.Between(-9, 9)});
  }
  const Font font = Require(Font::Make(parts));
  for (const KerningPair& pair : parts.kerning) {
    std::string both;
    AppendUtf8(both, 0x4E00 + pair.left);
    AppendUtf8(both, 0x4E00 + pair.right);
    REQUIRE(Measure(font, both).width == 40 + pair.amount.pixels());
  }
}

}  // namespace
}  // namespace fontbake::test
