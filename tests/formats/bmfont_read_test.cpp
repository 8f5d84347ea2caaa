// These tests make descriptors and pages with the quirks that other tools give theirs.
#include <algorithm>
#include <array>
#include <utility>

#include "made_files.hpp"

namespace fontbake::test {
namespace {

constexpr const char* kCommon = "common lineHeight=4 base=3 scaleW=4 scaleH=2 pages=1";
constexpr const char* kRest =
    "\npage id=0 file=\"p.bmp\"\nchar id=65 x=0 y=0 width=3 height=1 xoffset=1 yoffset=2 xadvance=5 page=0 chnl=15\n";

// The page is 4 x 2, with a ramp of coverage at its top left.
Bytes MakePage(const std::function<Color(int)>& paint) {
  BmpParts parts{4, -2, 32, Bytes(32), {0xFF0000, 0xFF00, 0xFF, 0xFF000000}, 3, 56};
  constexpr int kCoverage[] = {255, 200, 60, 0, 0, 0, 0, 0};
  for (int i = 0; i < 8; ++i) Put(parts.data, 4 * i, paint(kCoverage[i]).argb());
  return MakeBmp(parts);
}

Color White(int coverage) { return {255, 255, 255, coverage}; }

Result<Font> Load(const std::string& fnt, const std::function<Color(int)>& paint = White,
                  const LoadOptions& options = {}) {
  const Bytes page = MakePage(paint);
  return LoadFontFromMemory({{"art/f.fnt", fnt.data(), fnt.size()}, {"art/P.BMP", page.data(), page.size()}}, options);
}

std::string Plain() { return std::string(kCommon) + kRest; }

std::string Replace(std::string text, const std::string& from, const std::string& to) {
  REQUIRE(text.contains(from));
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

std::vector<int> AlphasOf(const Font& font, const Ink& ink) {
  std::vector<int> row(ink.rect.width);
  for (int x = 0; x < ink.rect.width; ++x) row[x] = font.pages()[ink.page].alpha(ink.rect.x + x, ink.rect.y);
  return row;
}

TEST_CASE("a BMFont's metrics and ink") {
  const Font font = Require(Load(Plain()));
  const Glyph& a = *font.Find('A');
  CHECK((font.line_height() == 4 && font.baseline() == 3 && a.advance == 5 && a.fill.offset == Point{1, 2}));
  CHECK(AlphasOf(font, a.fill) == std::vector{255, 200, 60});
  CHECK(font.info().files == std::vector<std::string>{"art/f.fnt", "art/P.BMP"});
}

TEST_CASE("coverage is found wherever a page keeps it") {
  const std::string expected = Describe(Require(Load(Plain())));
  const std::function<Color(int)> paints[] = {
      [](int c) { return Color(c, c, c, c); }, [](int c) { return c == 0 ? Color(0, 0, 0, 0) : White(c); },
      [](int c) { return Color(c, c, c); }, [](int c) { return Color(c, 0, 0); },
      [](int c) { return Color(255 - c, 255 - c, 255 - c); }};
  for (const auto& paint : paints) CHECK(Describe(Require(Load(Plain(), paint))) == expected);
  const std::string packed = Replace(Replace(Plain(), "pages=1", "pages=1 packed=1"), "chnl=15", "chnl=2");
  CHECK(Describe(Require(Load(packed, [](int c) { return Color(9, c, 77, 130); }))) == expected);
  const Font art = Require(Load(Plain(), [](int c) { return Color(10, 200, 30, c); }));
  CHECK(art.Find('A')->fill.kind == InkKind::Colored);
  const Font black = Require(Load(Plain(), [](int c) { return Color(0, 0, 0, c); }));
  CHECK(black.pages()[0].color(1, 0) == Color(0, 0, 0, 200));
  const Font opaque = Require(Load(Plain(), [](int c) { return Color(0, c, c); }));
  CHECK(opaque.pages()[0].color(1, 0) == Color(0, 200, 200));
}

TEST_CASE("text as tools and editors write it") {
  const std::string expected = Describe(Require(Load(Plain())));
  for (const std::string& text : {Replace(Plain(), "\n", "\r\n"),
                                  Replace(Plain(), "\n", "\r"),
                                  Replace(Plain(), " ", " \t "),
                                  "\xEF\xBB\xBF" + Plain(),
                                  "# Made by hand\n\n" + Plain(),
                                  Plain() + "chars count=9\nkernings count=-1",
                                  Replace(Plain(), "id=65", "id=65 letter=\"\"\""),
                                  Replace(Plain(), "id=65", "letter=\" \" id=65"),
                                  Replace(Plain(), "xadvance=5", "XADVANCE=4.5"),
                                  Replace(Plain(), " page=0 chnl=15", ""),
                                  Replace(Plain(), "\"p.bmp\"", "p.bmp"),
                                  Replace(Plain(), "p.bmp", "C:\\My Fonts\\p.bmp"),
                                  Replace(Plain(), "=", "=  "),
                                  Replace(Plain(), "=", " = "),
                                  Replace(Plain(), "65 x", "65x"),
                                  Replace(Plain(), "xadvance=5", "xadvance=4,75"),
                                  Replace(Plain(), "page id=0", "page"),
                                  "info size=big charset= unicode= smooth=1\n" + Plain(),
                                  "info unicode=\"\" padding=\n" + Plain(),
                                  Replace(Plain(), "scaleW=4 scaleH=2", "scaleW=8192 scaleH=NaN"),
                                  Plain() + "kerning first=65 second=",
                                  Plain() + "page id=1 file=unused.png",
                                  Plain() + "char id=-77 x=0 y=0 width=1 height=1",
                                  "info face=\"A \"B\" C\" unicode=0 charset=\"\" spacing=-2,-2\n" + Plain()}) {
    CAPTURE(text);
    CHECK(Describe(Require(Load(text))) == expected);
  }
}

TEST_CASE("a missing metric gets the value that a grid would") {
  const std::string bare = "page file=p.bmp\nchar id=65 x=0 y=0 width=3 height=2 yoffset=5\nchar id=32 xadvance=7\n";
  const Font font = Require(Load(bare + "char id=72 x=0 y=0 width=3 height=2 yoffset=2"));
  CHECK((font.line_height() == 7 && font.Find('A')->advance == 4 && font.Find(' ')->advance == 7));
  CHECK(font.baseline() == 3);  // The lower row of H's rectangle is blank.
  CHECK(Require(Load("common lineHeight=9 base=\n" + bare)).baseline() == 6);
}

// The font has two glyphs that lie 6 pixels apart, and says that its page is 16 x 16.
Result<Font> LoadBoxes(Size size, const std::function<Color(int, int)>& paint, const LoadOptions& options = {},
                       const char* page_name = "old.bmp") {
  const std::string fnt =
      "common lineHeight=6 base=4 scaleW=16 scaleH=16\npage id=0 file=old.bmp\n"
      "char id=65 x=1 y=1 width=4 height=4 xadvance=5\nchar id=66 x=7 y=1 width=5 height=4 xadvance=5\n";
  BmpParts parts{size.width,
                 -size.height,
                 32,
                 Bytes(std::size_t{4} * size.width * size.height),
                 {0xFF0000, 0xFF00, 0xFF, 0xFF000000},
                 3,
                 56};
  for (int i = 0; i < size.width * size.height; ++i)
    Put(parts.data, 4 * i, paint(i % size.width, i / size.width).argb());
  const Bytes page = MakeBmp(parts);
  return LoadFontFromMemory({{"f.fnt", fnt.data(), fnt.size()}, {page_name, page.data(), page.size()}}, options);
}

Color Boxes(int x, int y) { return White(x < 12 && x % 6 >= 1 && x % 6 <= 4 && y >= 1 && y <= 4 ? 255 : 0); }

TEST_CASE("a page may be renamed, cropped or extended, but not scaled") {
  const std::string expected = Describe(Require(LoadBoxes({16, 16}, Boxes)));
  for (const char* name : {"f.png", "F_0.png"})
    CHECK(Describe(Require(LoadBoxes({16, 16}, Boxes, {}, name))) == expected);
  CHECK(Describe(Require(LoadBoxes({11, 5}, Boxes))) == expected);
  const auto with_art = [](int x, int y) { return y > 16 ? White(255) : Boxes(x, y); };
  for (const int width : {16, 32}) CHECK(Describe(Require(LoadBoxes({width, 32}, with_art))) == expected);

  const auto doubled = [](int x, int y) { return Boxes(x / 2, y / 2); };
  CheckError(LoadBoxes({32, 32}, doubled), {"old.bmp", "resized"});
  CheckError(LoadBoxes({8, 8}, [](int x, int y) { return Boxes(2 * x, 2 * y); }), {"resized"});
  CheckError(LoadBoxes({32, 32}, doubled, {}, "f.png"), {"old.bmp", "missing"});
}

TEST_CASE("an unmarked distance field is named, and is read once its kind is given") {
  // Each glyph has a corner at 2.5, 2.5, and the field's range is 4.
  const auto distance = [](int place) { return std::clamp(128 + 64 * (place - 2) - 32, 0, 255); };
  for (const int flip : {0, 255}) {
    const auto field = [&](int x, int y) {
      const int across = distance(x % 6), down = distance(y);
      return Color(across ^ flip, down ^ flip, (x % 6 == y ? 0 : std::min(across, down)) ^ flip);
    };
    CheckError(LoadBoxes({16, 16}, field), {"distance field"});
    CHECK(LoadBoxes({16, 16}, field).error().code == ErrorCode::UnmarkedField);
    LoadOptions options;
    options.field = FieldKind::Msdf;
    const Font font = Require(LoadBoxes({16, 16}, field, options));
    CHECK(font.info().distance_range == 4);
    CHECK((font.pages()[0].color(1, 4) == Color(32, 224, 32) && font.pages()[0].holds == PageKind::Msdf));
  }
  LoadOptions options;
  options.field = FieldKind::Sdf;
  const auto in_alpha = [&](int x, int /*y*/) { return White(distance(x % 6)); };
  CHECK(Require(LoadBoxes({16, 16}, in_alpha, options)).info().distance_range == 4);
}

TEST_CASE("ids: the fallback, and bytes of a named character set") {
  for (const char* id : {"id=-1", "id=4294967295"}) {
    CHECK(Require(Load(Replace(Plain(), "id=65", id))).parts().fallback != kNoGlyph);
  }
  const std::string named = Replace(Plain(), "pages=1", "pages=1 missingId=65");
  CHECK(Require(Load(named)).parts().fallback != kNoGlyph);
  const std::string high = Replace(Plain(), "id=65", "id=198");
  CHECK(Require(Load("info unicode=0 charset=\"RUSSIAN\"\n" + high)).Find(U'Ж') != nullptr);
  CHECK(Require(Load("info unicode=0 charset=\"\"\n" + high)).Find(U'Æ') != nullptr);
}

TEST_CASE("an outline becomes a layer") {
  const auto outlined = [](const char* holds) { return "info outline=1\n" + std::string(kCommon) + holds + kRest; };
  const Font plain = Require(Load(outlined(" alphaChnl=1"), [](int c) { return Color(c / 4, c / 4, c / 4, c); }));
  CHECK(plain.info().outline_kind == OutlineKind::Plain);
  CHECK(AlphasOf(plain, plain.Find('A')->fill) == std::vector{63, 50, 15});
  CHECK(AlphasOf(plain, plain.Find('A')->outline) == std::vector{255, 200, 60});

  const Font both = Require(Load(outlined(" alphaChnl=2")));
  CHECK(AlphasOf(both, both.Find('A')->fill) == std::vector{255, 145});
  CHECK(AlphasOf(both, both.Find('A')->outline) == std::vector{255, 255, 120});

  const Font baked = Require(Load(outlined(""), [](int c) { return c == 255 ? Color() : Color(200, 0, 0, c); }));
  CHECK(AlphasOf(baked, baked.Find('A')->fill) == std::vector{255});
  CHECK(AlphasOf(baked, baked.Find('A')->outline) == std::vector{200, 60});
  CHECK(baked.Find('A')->fill.kind == InkKind::Colored);
}

TEST_CASE("a multi-channel distance field keeps its channels, and its fractions") {
  const Font font =
      Require(Load(Replace(Plain(), "xadvance=5", "xadvance=5.25") + "distanceField fieldType=msdf distanceRange=4",
                   [](int c) { return Color(255, c, 0, c); }));
  CHECK(font.info().distance_range == 4);
  CHECK(font.pages()[0].holds == PageKind::Msdf);
  CHECK(font.pages()[0].color(1, 0) == Color(255, 200, 0));
  CHECK(font.Find('A')->advance == Length::From64ths(5 * 64 + 16));
}

TEST_CASE("XML and JSON are read, or their option is named") {
  const Result<Font> xml = Load(R"(<?xml version="1.0"?><font><common lineHeight="4" base="3"/>
      <pages><page id="0" file="p&#46;bmp"/></pages>
      <chars><char id="65" x="0" y="0" width="3" height="1" xoffset="1" yoffset="2" xadvance="5"/></chars></font>)");
  const Result<Font> json = Load(R"(// A comment.
      {"pages": ["p.bmp"], "info": {"charset": ["A"], "bold": true, "padding": [2, 2]},
      "chars": [{"id": 65, "char": "A", "x": 0, "y": 0, "width": 3, "height": 1, "xoffset": 1, "yoffset": 2,
                 "xadvance": 4.9, "more": {"x": 9}}], "common": {"lineHeight": 4, "base": 3}, "kernings": []})");
#ifdef FONTBAKE_READ_XML
  CHECK(Describe(Require(xml)) == Describe(Require(Load(Plain()))));
  CheckError(Load("<font>\n<common></font>"), {"f.fnt", "line 2", "XML"});
  CheckError(Load(R"(<font><page id="999999"/></font>)"), {"line 1", "limit"}, ErrorCode::TooLarge);
#else
  CheckError(xml, {"FONTBAKE_READ_XML"});
#endif
#ifdef FONTBAKE_READ_JSON
  CHECK(Describe(Require(json)) == Describe(Require(Load(Plain()))));
  CheckError(Load("{\n\"chars\": [{\"id\": 1}]}"), {"chars[0]", "no x"});
  CheckError(Load("{\n\"chars\": [,"), {"JSON", "line 2"});
  CheckError(Load("{\"a\":" + std::string(100000, '[')), {"limit"});
#else
  CheckError(json, {"FONTBAKE_READ_JSON"});
#endif
}

TEST_CASE("a wrong BMFont names its fault") {
  CheckError(Load(Replace(Plain(), "p.bmp", "gone.png")), {"art/f.fnt", "art/gone.png", "missing"});
  CheckError(Load(Plain().substr(0, Plain().find("height="))), {"line 3", "char has no height"});
  CheckError(Load(Replace(Plain(), "x=0", "x=one")), {"line 3", "x=\"one\""});
  CheckError(Load(Replace(Plain(), "x=0", "x=4")), {"P.BMP", "char 65", "outside"});
  CheckError(Load(Replace(Plain(), "page=0", "page=1")), {"char 65", "page 1"});
  CheckError(Load(Replace(Plain(), "page id=0", "page id=999999")), {"limit", "pages"}, ErrorCode::TooLarge);
  CheckError(Load(Plain() + Plain()), {"two fonts"});
  CheckError(Load("\xFF\xFEi"), {"UTF-16"});
  CheckError(Load(""), {"empty"});
  CheckError(Load("hello"), {"not a BMFont"});
  CheckError(Load("BMF\2\1\1\1\1\1\1\1"), {"version 2"});
  LoadOptions options;
  options.align = CellAlign::Left;
  CheckError(Load(Plain(), White, options), {"alignment"});
}

TEST_CASE("a BMP whose size starts with an F is no BMFont") {
  Bytes bmp = SmallSheet().Bmp();
  Put(bmp, 2, 0x10346);
  LoadOptions options;
  options.widths = WidthSource::Fixed;
  CHECK(Require(LoadFontFromMemory({{"f.bmp", bmp.data(), bmp.size()}}, options)).info().format == FileFormat::Grid);
}

TEST_CASE("a .bff with its own columns and first byte") {
  Bytes file(276 + 7 * 4);
  Put(file, 0, 0xF2BF, 2);
  int at = 2;
  for (const int size : {7, 4, 3, 2}) Put(file, std::exchange(at, at + 4), size);
  file[18] = 8;
  file[19] = 'A';
  file[20 + 'D'] = 3;
  file[276 + 7 * 3 + 4] = 99;
  const auto load = [&file] {
    return LoadBffFromMemory(std::array{MemoryFile{"f.bff", file.data(), file.size()}}.data(), 1);
  };
  const Font font = Require(load());
  REQUIRE(font.Find('D') != nullptr);
  CHECK((font.Find('D')->advance == 3 && font.Find('D')->fill.offset == Point{1, 1}));
  CHECK(AlphasOf(font, font.Find('D')->fill) == std::vector{99});
  file.pop_back();
  CheckError(load(), {"f.bff", "cut short"});
  Put(file, 10, 0);
  CheckError(load(), {"cell of 0 x 2"});
}

}  // namespace
}  // namespace fontbake::test
