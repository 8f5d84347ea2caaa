// Sheets are drawn here from known glyphs, and described in the words of the command line.
#include <algorithm>
#include <cstring>
#include <functional>

#include "commands/options/option_tables.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

using namespace tool;
using doctest::Contains;
using Words = std::vector<std::pair<std::string, std::string>>;

constexpr Color kClear(9, 8, 7, 0), kBlack(0, 0, 0), kWhite, kMagenta(255, 0, 255), kYellow(255, 255, 0);

// How a level of ink from 1 to 255 is drawn. Unless it keeps its colours, it must come back as that coverage.
struct Paint {
  Color background;
  std::function<Color(int)> ink;
  bool keeps_colors = false;
};

const Paint kPaints[] = {
    {kClear, [](int v) { return Color(255, 255, 255, v); }},
    {kBlack, [](int v) { return Color(v, v, v); }},
    {kBlack, [](int v) { return Color(v, 0, 0); }},
    {kWhite, [](int v) { return Color(255 - v, 255 - v, 255 - v); }},
    {kMagenta, [](int v) { return Color(255, v, 255); }},
    {kMagenta, [](int v) { return Color(v, 100, 30); }, true},
    {kBlack, [](int v) { return Color(v, 100, 30); }, true},
    {kClear, [](int v) { return Color(v, 100, 30, v); }, true},
};

class Sheet {
 public:
  Sheet(Size size, const Paint& paint, unsigned seed = 1) : paint_(paint), random_(seed) {
    picture_ = {size.width, size.height, ColorType::Rgba, Bytes(size.width * size.height * 4), {}};
    Fill({0, 0, size.width, size.height}, paint.background);
  }

  void Fill(Rect area, Color color) {
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x)
        std::memcpy(&picture_.pixels[(y * picture_.width + x) * 4], &color, 4);
    }
  }

  // `drop` is how far the cell is to lie under the line's top.
  void Draw(char32_t c, Rect cell, int drop = 0) {
    const Point at{random_.Between(0, 1), random_.Between(1, 2)};
    Image levels = Image::Blank(random_.Between(2, cell.width - 2), random_.Between(2, cell.height - 3));
    for (std::uint8_t& level : levels.pixels) level = random_.Between(1, 255);
    levels.pixels[0] = 255;
    Fill(cell, paint_.background);
    for (int i = 0; i < levels.width * levels.height; ++i) {
      Fill({cell.x + at.x + i % levels.width, cell.y + at.y + i / levels.width, 1, 1}, paint_.ink(levels.pixels[i]));
    }
    drawn_.emplace_back(c, LooseGlyph{cell.width, GlyphImage{levels, {at.x, at.y + drop}}});
  }

  void DrawRow(char32_t first, char32_t last, Rect cell, int drop = 0) {
    for (char32_t c = first; c <= last; ++c, cell.x += cell.width) Draw(c, cell, drop);
  }

  GlyphSet Slice(const Words& words) {
    SheetOptions options;
    options.load = load;
    std::vector<BoundOption> bound;
    Bind(SheetTable(), options, bound);
    for (const auto& word : words) {
      std::ranges::find(bound, "in-" + word.first, [](auto& option) { return option.spec->name; })->Set(word.second);
    }
    report = {};
    return SlicePicture(picture_, options, report);
  }

  // Each glyph must come back exactly, and nothing else but a space.
  GlyphSet Expect(const Words& words) {
    GlyphSet set = Slice(words);
    CHECK(report.warnings.empty());
    REQUIRE(set.glyphs.size() == drawn_.size() + 1);
    const bool measured = load.widths == WidthSource::Ink;
    for (const auto& [c, wanted] : drawn_) {
      const LooseGlyph* got = set.Find(c);
      REQUIRE(got != nullptr);
      Rect place = wanted.fill.rect();
      place = {measured ? 0 : place.x, place.y - set.baseline, place.width, place.height};
      CHECK((got->fill.rect() == place));
      CHECK(got->advance == (measured ? place.width + 1 : wanted.advance.pixels()));
      Bytes pixels;
      for (const std::uint8_t level : wanted.fill.image.pixels) {
        const Color ink = paint_.ink(level);
        pixels.insert(pixels.end(), {ink.r, ink.g, ink.b, ink.a});
      }
      CHECK((got->fill.image.pixels == (paint_.keeps_colors ? pixels : wanted.fill.image.pixels)));
    }
    return set;
  }

  LoadOptions load;
  Report report;

 private:
  Paint paint_;
  Random random_;
  StoredImage picture_;
  std::vector<std::pair<char32_t, LooseGlyph>> drawn_;
};

std::string Pair(int a, const char* between, int b) { return std::to_string(a) + between + std::to_string(b); }

TEST_CASE("a grid of any shape, with lines, margins and blank cells at its end, gives back each glyph") {
  for (unsigned seed = 0; seed < 96; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const int columns = random.Between(1, 7), rows = random.Between(1, 5), count = random.Between(1, columns * rows);
    const int width = random.Between(5, 12), height = random.Between(6, 14);
    const int line = random.Between(0, 2), margin = random.Between(0, 3);
    const Paint& paint = kPaints[seed % std::size(kPaints)];
    const Size size{2 * margin + columns * (width + line) - line, 2 * margin + rows * (height + line) - line};
    Sheet sheet(size, paint, seed);
    sheet.Fill({0, 0, size.width, size.height}, kYellow);
    for (int i = 0; i < columns * rows; ++i) {
      const Rect cell{margin + i % columns * (width + line), margin + i / columns * (height + line), width, height};
      if (line == 0 || seed % 3 != 0) sheet.Fill(cell, paint.background);  // Else unused cells are like the lines.
      if (i < count) sheet.Draw(0x1F600 + i, cell);
    }
    sheet.load.widths = random.OneIn(2) ? WidthSource::Ink : WidthSource::Fixed;
    Words words{{"origin", Pair(margin, ",", margin)}, {"spacing", std::to_string(line)}, {"first", "U+1F600"}};
    const int form = random.Between(0, 2);
    if (form != 0) words.emplace_back("cell", Pair(width, "x", height));
    if (form != 1) words.emplace_back("grid", Pair(columns, "x", rows));
    const GlyphSet set = sheet.Expect(words);
    CHECK(set.line_height == height);
    CHECK(set.Find(' ')->advance == (sheet.load.widths == WidthSource::Ink ? height / 3 : width));
  }
}

TEST_CASE("rows in the corner of a picture of sprites align at their tops, or on their baselines") {
  for (const bool baselines : {false, true}) {
    Sheet sheet({320, 100}, kPaints[6]);
    sheet.Fill({0, 42, 320, 58}, kYellow);
    sheet.DrawRow('A', 'Z', {0, 0, 11, 12}, baselines ? 2 : 0);
    sheet.DrawRow('a', 'z', {0, 12, 11, 17});
    sheet.DrawRow('0', '9', {0, 29, 11, 13}, baselines ? 1 : 0);
    const GlyphSet set = sheet.Expect(
        baselines ? Words{{"row", "11x13+0+29@12:0..9"}, {"row", "11x12+0+0@11:A..Z"}, {"row", "11x17@13:a..z"}}
                  : Words{{"row", "11x12:A..Z"}, {"row", "11x17:a..z"}, {"row", "11x13:0..9"}});
    CHECK(set.line_height == 17);
    CHECK(set.Find(' ')->advance == 11);
    if (baselines) CHECK(set.baseline == 13);
  }
}

TEST_CASE("glyphs between marks keep their widths, in one strip or framed in rows") {
  for (unsigned seed = 0; seed < 48; ++seed) {
    CAPTURE(seed);
    const int frame = seed % 3;  // LÖVE has none, Allegro one pixel, and raylib any number.
    const Size size{frame == 0 ? 200 : 50, frame == 0 ? 9 : 80};
    const Paint& paint = kPaints[seed % std::size(kPaints)];
    Sheet sheet(size, paint, seed);
    sheet.Fill({0, 0, size.width, size.height}, kYellow);
    sheet.Fill({2, frame, 3, 9}, paint.background);
    Random random(seed);
    Point at{6, frame};
    for (const char32_t c : std::u32string(U"é:@+.ЖAB😀")) {
      const int width = random.Between(5, 12);
      if (at.x + width >= size.width) at = {frame, at.y + 9 + frame};
      sheet.Draw(c, {at.x, at.y, width, 9});
      at.x += width + random.Between(1, 3);
    }
    const GlyphSet set = sheet.Expect({{"separator", seed % 2 ? "corner" : "FFFF00"}, {"chars", " é:@+.Ж\r\nAB😀"}});
    CHECK(set.Find(' ')->advance == 3);
    CHECK(set.line_height == 9);
  }
}

TEST_CASE("blank cells, spaces, gaps and the baseline") {
  Sheet sheet({32, 16}, kPaints[1]);
  sheet.DrawRow('H', 'H', {0, 0, 8, 8});
  sheet.DrawRow('p', 'r', {0, 8, 8, 8});
  sheet.Expect({{"cell", "8x8"}, {"chars", "H   pqr"}, {"key", "corner"}});
  GlyphSet set = sheet.Expect({{"cell", "8x8"}, {"chars", "H"}, {"chars", "p..r"}});
  CHECK(set.glyphs[set.characters[1].glyph].fill.rect().bottom() == 0);

  set = sheet.Slice({{"cell", "8x8"}, {"chars", "HIJ pqr"}, {"space", "5"}, {"gap", "-1"}, {"baseline", "7"}});
  CHECK(sheet.report.warnings == std::vector<std::string>{"blank, so not in the font: I J"});
  CHECK(set.Find(' ')->advance == 5);
  CHECK(set.glyphs[set.characters[1].glyph].advance == 7);
  CHECK(set.baseline == 7);

  CHECK(sheet.Slice({{"cell", "8x8"}, {"first", "A"}, {"keep-colors", ""}}).glyphs[1].fill.image.kind ==
        PixelKind::Rgba);
  sheet.load.code_page = CodePage::Find("cp1251");
  CHECK((sheet.Slice({{"cell", "8x8"}, {"first", "0xC0"}}).characters[1].code_point == U'А'));
}

TEST_CASE("what does not match the picture is refused, and ink that is left out is reported") {
  Sheet sheet({36, 8}, kPaints[1]);
  sheet.DrawRow('A', 'C', {0, 0, 8, 8});
  const std::pair<Words, const char*> cases[] = {
      {{{"cell", "8x8"}, {"chars", "AB"}}, "3 glyphs but 2 characters"},
      {{{"cell", "8x8"}, {"chars", "A..D"}}, "3 glyphs but 4 characters"},
      {{{"row", "8x8:A..D"}}, "row 1 has 3 glyphs but 4 characters"},
      {{{"cell", "8x8"}, {"chars", "ABA"}}, "A is given twice, for the cells at 0,0 and 16,0"},
      {{{"row", "8x9:ABC"}}, "outside the picture, which is 36x8"},
      {{{"row", "8x8:AB"}, {"row", "8x8+15+0:C"}}, "lies over"},
      {{{"grid", "5x1"}, {"first", "A"}}, "does not divide"},
      {{{"cell", "8x8"}, {"first", "0"}}, "the digit 0 is 48"},
      {{{"cell", "8x8"}, {"first", "A"}, {"key", "123456"}}, "no cell has a pixel of the key 123456"},
      {{{"cell", "8x8"}, {"first", "A"}, {"key", "index:0"}}, "palette"},
      {{{"cell", "8x8"}, {"first", "A"}, {"baseline", "9"}}, "under every cell"},
      {{{"separator", "123456"}, {"first", "A"}}, "no mark of the colour 123456"},
      {{{"cell", "8x8"}}, "--in-chars"},
      {{{"cell", "8x8"}, {"row", "8x8:A"}}, "one layout"},
      {{{"chars", "Z..A"}}, "backwards"},
      {{{"row", "8x8"}}, "WxH[+X+Y]"},
  };
  for (const auto& refused : cases) CHECK_THROWS_WITH_AS(sheet.Slice(refused.first), Contains(refused.second), Failure);

  sheet.Fill({23, 7, 2, 1}, kWhite);
  sheet.Slice({{"row", "8x8:ABC"}});
  CHECK(Contains("1 px, the first at 24,7").checkWith(sheet.report.warnings.at(0).c_str()));
  sheet.Fill({34, 3, 1, 1}, kWhite);
  sheet.Slice({{"cell", "8x8"}, {"first", "A"}});
  CHECK(Contains("1 px, the first at 34,3").checkWith(sheet.report.warnings.at(0).c_str()));
}

TEST_CASE("a PNG's palette index is a key, also where another index has the same colour") {
  // Three pixels, 0 1 2, in the palette black, black, orange.
  const std::uint8_t png[] = {137, 80, 78, 71,  13,  10,  26, 10, 0,   0,   0,  13,  73,  72,  68,  82,  0,  0,
                              0,   3,  0,  0,   0,   1,   8,  3,  0,   0,   0,  44,  62,  228, 134, 0,   0,  0,
                              9,   80, 76, 84,  69,  0,   0,  0,  0,   0,   0,  255, 128, 0,   6,   120, 69, 102,
                              0,   0,  0,  12,  73,  68,  65, 84, 120, 156, 99, 96,  96,  100, 2,   0,   0,  8,
                              0,   4,  54, 224, 176, 166, 0,  0,  0,   0,   73, 69,  78,  68,  174, 66,  96, 130};
  SheetOptions options;
  options.rows = {{{3, 1}, U"A"}};
  options.key = {SheetColor::Kind::PaletteIndex, {}, 0};
  Report report;
  const GlyphSet set = SlicePicture(*DecodeImage({png, sizeof png}), options, report);
  CHECK((set.glyphs[set.characters.at(1).glyph].fill.image.pixels == Bytes{0, 0, 0, 255, 255, 128, 0, 255}));
}

}  // namespace
}  // namespace fontbake::test
