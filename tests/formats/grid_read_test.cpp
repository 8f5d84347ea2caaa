#include <fontbake/file.hpp>

#include "made_files.hpp"
#include "tests/support/scratch.hpp"

namespace fontbake::test {
namespace {

constexpr const char* kWidthsIni = "[Char Widths]\n32=3\n72=6\n105=3\n106=2\n";

std::string Expected() { return Describe(Require(SmallSheet().Load())); }

Result<Font> LoadPainted(const std::function<Color(int)>& paint, const LoadOptions& options = {}) {
  const Sheet sheet = SmallSheet();
  const Bytes bmp = sheet.Bmp(paint);
  return LoadFontFromMemory({{"F.BMP", bmp.data(), bmp.size()}, {"f.dat", sheet.widths.data(), 256}}, options);
}

TEST_CASE("StepMania's widths may be under [main]") {
  const Bytes bmp = SmallSheet().Bmp();
  const std::string ini = "[main]\nBaseline=8\nLine 0=ABC\nAdvanceExtraPixels=1\n72=6\n105=2\n106=3\n";
  const Font font = Require(LoadFontFromMemory({{"f.bmp", bmp.data(), bmp.size()}, {"f.ini", ini.data(), ini.size()}}));
  CHECK((font.Find('H')->advance == 7 && font.Find('i')->advance == 3));
}

}  // namespace

TEST_CASE("a grid's alignment is found, and gives the same glyphs either way") {
  for (const CellAlign align : {CellAlign::Center, CellAlign::Left}) {
    const Font font = Require(SmallSheet(align).Load());
    CHECK(font.info().grid.value_or(GridShape{}).align == align);
    CHECK(font.line_height() == 10);
    CHECK(font.baseline() == 8);
    REQUIRE(font.glyphs().size() == 4);
    CHECK(font.Find('i')->fill.offset == Point{1, 3});
    CHECK(Describe(font) == Expected());
  }
  LoadOptions options;
  options.align = CellAlign::Left;
  CHECK(Require(SmallSheet().Load("", options)).Find('i')->fill.offset.x == 3);
}

TEST_CASE("ink is found in any colour, on any ground") {
  const std::function<Color(int)> paints[] = {
      [](int c) { return Color(c, c, c); },          [](int c) { return Color(c, c, c, 0); },
      [](int c) { return Color(0, c, 0); },          [](int c) { return Color(0, 0, c); },
      [](int c) { return Color(c / 3, c, c / 3); },  [](int c) { return Color(255 - c, 255 - c, 255 - c); },
      [](int c) { return Color(255, 255, 255, c); }, [](int c) { return Color(0, 0, 0, c); },
      [](int c) { return Color(255, c, 255); },      [](int c) { return Color(255, 255 - c, 255 - c); }};
  for (const auto& paint : paints) {
    INFO((&paint - paints));
    CHECK(Describe(Require(LoadPainted(paint))) == Expected());
  }
  LoadOptions options;
  options.channel = InkChannel::Blue;
  CHECK(Describe(Require(LoadPainted([](int c) { return Color(c > 0 ? 255 : 0, 0, c); }, options))) == Expected());
}

TEST_CASE("which cells are glyphs") {
  Sheet sheet = SmallSheet();
  sheet.widths['x'] = sheet.widths[0xA0] = 4;
  for (const int byte : {1, 9, 10, 13}) sheet.Draw(byte, {2, 2, 4, 4}, 4);
  sheet.Draw('`', {3, 1, 2, 1}, 0);
  const Font font = Require(sheet.Load());
  for (const char32_t c : {U'\1', U'x', U'`'}) CHECK(font.Find(c) != nullptr);
  for (const char32_t c : {U'\t', U'\n', U'\r', U'y'}) CHECK(font.Find(c) == nullptr);

  sheet.widths[2] = 4;  // Some tools give every cell a width, even a blank control byte's.
  const Font padded = Require(sheet.Load());
  CHECK(padded.Find(2) == nullptr);
  CHECK(padded.Find('x') == nullptr);
  CHECK(padded.Find(0xA0) != nullptr);
}

TEST_CASE("without H, the baseline is where most glyphs end") {
  Sheet sheet;
  sheet.Draw('$', {1, 1, 5, 8}, 6);
  for (const std::uint8_t byte : {'0', '1'}) sheet.Draw(byte, {1, 2, 5, 5}, 6);
  CHECK(Require(sheet.Load()).baseline() == 7);
}

TEST_CASE("spill is mended only where the space gives it away") {
  Sheet sheet = SmallSheet(CellAlign::Left);
  sheet.Draw('_', {0, 10, 6, 1}, 6);
  sheet.Draw('o', {0, 4, 4, 4}, 5);
  sheet.Draw('j', {-1, 9, 1, 1}, 2);
  const Font as_drawn = Require(sheet.Load());
  CHECK(as_drawn.Find('o')->fill.rect.height == 8);
  CHECK(as_drawn.Find('i')->fill.rect.width == 7);

  sheet.Draw(16, {0, 3, 4, 8}, 5);
  const Font mended = Require(sheet.Load());
  CHECK(mended.Find(' ')->fill.rect.empty());
  CHECK(mended.Find('_')->fill.offset == Point{0, 9});
  CHECK(mended.Find('o')->fill.rect.height == 4);
  CHECK(mended.Find('i')->fill.rect.width == 1);
  CHECK(mended.Find('j')->fill.offset.x == -1);
}

TEST_CASE("widths from an INI, however it was saved") {
  Sheet sheet = SmallSheet();
  sheet.widths.clear();
  std::string utf16 = "\xFF\xFE";
  for (const char c : std::string(kWidthsIni)) utf16 += {c, '\0'};
  for (const std::string& ini :
       {utf16, std::string("\xEF\xBB\xBF[char widths] ; x\r\n# 72=1\r\n 32 = 3\r\nTop=5\r\n72=6 ; H\r105=\"3\"\n106=2"),
        std::string("[Char Widths]\n32=2\n72=5\n105=2\n106=1\nAdvanceExtraPixels=1\n[Other]\n72=9")}) {
    CHECK(Describe(Require(sheet.Load(ini))) == Expected());
  }
  for (const char* line : {"65=1.5", "65=-1", "65=", "256=1", "65 4", "72=7", "65=99999999999", "CodePage=7"}) {
    CheckError(sheet.Load(kWidthsIni + std::string(line)), {"f.ini", "line 6", line});
  }
  CheckError(sheet.Load("[Char Widths]\n72=6"), {"cell 105", "no width"});
}

TEST_CASE("a .dat with an .ini") {
  const Sheet sheet = SmallSheet();
  CHECK(Require(sheet.Load("CodePage=1251")).info().code_page.number() == 1251);
  CHECK(Describe(Require(sheet.Load(kWidthsIni))) == Expected());
  const Font font = Require(sheet.Load("1=on\nsome words\n[Database]\nCodePage=65001\n72=x"));
  CHECK(font.info().files == std::vector<std::string>{"f.bmp", "f.dat"});
  CheckError(sheet.Load("[Char Widths]\n72=7"), {"f.dat", "f.ini", "disagree"}, ErrorCode::WidthsDisagree);
  LoadOptions options;
  options.widths_path = "f.dat";
  CHECK(Describe(Require(sheet.Load("[Char Widths]\n72=7", options))) == Expected());
}

TEST_CASE("missing or wrong widths, and going without") {
  Sheet sheet = SmallSheet();
  sheet.widths.resize(255);
  CheckError(sheet.Load(), {"f.dat", "255 bytes"});
  sheet.widths.clear();
  CheckError(sheet.Load(), {"f.bmp", "f.dat", "f.ini"}, ErrorCode::NoWidths);
  LoadOptions options;
  options.widths = WidthSource::Ink;
  const Glyph measured = *Require(sheet.Load("", options)).Find('i');
  CHECK(measured.advance == 2);
  CHECK(measured.fill.offset.x == 0);
  options.widths = WidthSource::Fixed;
  const Font fixed = Require(sheet.Load("", options));
  CHECK(fixed.Find('x') == nullptr);
  CHECK(fixed.Find(' ')->advance == 8);
  CHECK(fixed.Find('i')->fill.offset.x == 3);
  options.align = CellAlign::Left;
  CheckError(sheet.Load("", options), {"cannot apply"});
  sheet.coverage = Image::Blank(100, 160);
  CheckError(sheet.Load(), {"f.bmp", "100 x 160", "multiples of 16"});
}

TEST_CASE("files on disk find each other") {
  const Scratch scratch;
  const Sheet sheet = SmallSheet();
  const std::string image = scratch.Write("é.v2/FONT.BMP", sheet.Bmp());
  scratch.Write("é.v2/font.dat", sheet.widths);
  const Font font = Require(LoadClassicPair(image));
  CHECK(Describe(font) == Expected());
  REQUIRE(font.info().files.size() == 2);
  CHECK(font.info().files[0] == image);
  CHECK(Require(ReadFile(font.info().files[1])) == sheet.widths);

  scratch.Write("Title.ini", kWidthsIni);
  CHECK(Describe(Require(LoadFont(scratch.Write("Title 16x16.bmp", sheet.Bmp())))) == Expected());
  CheckError(LoadFont(scratch.Path("none.bmp")), {"none.bmp", "No such file"});
  CheckError(LoadFont(scratch.Write("blank.bmp", "")), {"blank.bmp", "empty"});
  CheckError(ReadFile(scratch.folder()), {"is a folder"});
  CheckError(LoadFontFromMemory(nullptr, 0), {"memory"});
}

}  // namespace fontbake::test
