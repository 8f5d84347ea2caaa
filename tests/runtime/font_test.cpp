#include <fontbake/font.hpp>

#include <fontbake/utf8.hpp>

#include "tests/support/saved_fonts.hpp"

#ifdef __GLIBC__
#include <iconv.h>
#endif

namespace fontbake::test {
namespace {

FontParts OneGlyph() {
  Image page = Image::Blank(8, 8);
  *page.at(2, 3) = 9;
  FontParts parts{{}, 12, 9, {page}, {}, {}, {}};
  parts.Add(U'A', {7, {page.bounds(), {1, 1}}, {}});
  return parts;
}

TEST_CASE("the saved fonts open whole") {
  const Font outlined = LoadSaved("outlined.fnt"), sheet = LoadSaved("sheet.fnt"),
             two_pages = LoadSaved("two-pages.fnt");
  CHECK((outlined.glyphs().size() == 56 && outlined.info().outline_kind == OutlineKind::Plain));
  CHECK((outlined.Find(0xE000)->fill.kind == InkKind::Colored && outlined.Find('A')->fill.kind == InkKind::White));
  CHECK(outlined.Find('A')->outline.rect.height > outlined.Find('A')->fill.rect.height);
  CHECK((sheet.glyphs().size() == 55 && sheet.Find('A')->fill.kind == InkKind::Colored));
  CHECK((two_pages.glyphs().size() == 55 && two_pages.pages().size() == 2 && two_pages.Kerning('A', 'V') == -2));
}

TEST_CASE("a font's inks are tight, and it has a space and a fallback") {
  FontParts parts = OneGlyph();
  const Font fixed = Require(Font::Make(parts));
  CHECK(fixed.Find(U'A')->fill.rect == Rect{2, 3, 1, 1});
  CHECK(fixed.Find(U'A')->fill.offset == Point{3, 4});
  CHECK(fixed.Find(U'B') == nullptr);
  CHECK((&fixed.fallback() == fixed.Find(U' ') && fixed.fallback().advance == 7));

  for (const int advance : {1, 2}) parts.Add(U'?', {advance, {}, {}});
  const Font proportional = Require(Font::Make(parts));
  CHECK(proportional.Find(U' ')->advance == 4);
  CHECK((&proportional.fallback() == proportional.Find(U'?') && proportional.fallback().advance == 2));
}

TEST_CASE("parts that do not agree are refused") {
  const auto error_of = [](auto spoil) {
    FontParts parts = OneGlyph();
    spoil(parts);
    return Font::Make(parts).error().message;
  };
  CHECK(error_of([](FontParts& p) { p.glyphs[0].fill.rect.x = 1; }) == "glyph U+0041 lies outside its page");
  CHECK(error_of([](FontParts& p) { p.glyphs[0].fill.page = 1; }).contains("a page"));
  CHECK(error_of([](FontParts& p) { p.glyphs[0].advance = 5000; }).contains("advance"));
  CHECK(error_of([](FontParts& p) { p.line_height = 0; }).contains("line height"));
  CHECK(error_of([](FontParts& p) { p.pages[0].pixels = {p.pages[0].pixels.data(), 63}; }).contains("63 bytes"));
  CHECK(error_of([](FontParts& p) { p.glyphs.clear(); }) == "the font has no glyphs");
}

TEST_CASE("UTF-8 round-trips") {
  for (char32_t c = 0; c <= kMaxCodePoint; c += c < 0x900 ? 1 : 255) {
    std::string text;
    AppendUtf8(text, c);
    const char* next = text.data();
    REQUIRE(DecodeUtf8(next, text.data() + text.size()) == (c >= 0xD800 && c <= 0xDFFF ? kBadUtf8 : c));
  }
}

TEST_CASE("an offset must be within its limit after trimming too") {
  // The glyph's one pixel is two columns into its rectangle.
  FontParts parts = OneGlyph();
  parts.glyphs[0].fill.offset.x = 4094;
  const Result<Font> font = Font::Make(parts);
  REQUIRE(static_cast<bool>(font));
  CHECK(static_cast<bool>(Font::Make(font->parts())));
  parts.glyphs[0].fill.offset.x = 4095;
  const Result<Font> refused = Font::Make(parts);
  REQUIRE(!refused);
  CHECK(refused.error().message == "glyph U+0041 has an offset past the limit of 4096");
}

TEST_CASE("code pages are found by their usual names") {
  for (const char* name : {"cp1251", "Windows-1251", "1251", "CP_1251"}) CHECK(CodePage::Find(name)->number() == 1251);
  CHECK(CodePage::Find("KOI8-R")->number() == 20866);
  for (const char* name : {"", "utf8", "1251x", "cp"}) CHECK(!CodePage::Find(name));
}

#ifdef __GLIBC__
TEST_CASE("code pages agree with iconv") {
  for (const std::string& name : CodePageNames()) {
    INFO(name);
    const CodePage page = CodePage::Find(name).value();
    iconv_t converter = iconv_open("UTF-32LE", name.c_str());
    REQUIRE(reinterpret_cast<std::intptr_t>(converter) != -1);
    for (int byte = 0; byte < 256; ++byte) {
      char in = static_cast<char>(byte), *from = &in;
      char32_t expected = 0;
      char* to = reinterpret_cast<char*>(&expected);
      std::size_t in_left = 1, out_left = 4;
      const bool defined = iconv(converter, &from, &in_left, &to, &out_left) == 0;
      CHECK((defined ? page.ToUnicode(byte) == expected : !page.IsPrintable(byte)));
      CHECK(page.FromUnicode(page.ToUnicode(byte)).value() == byte);
    }
    iconv_close(converter);
  }
}
#endif

}  // namespace
}  // namespace fontbake::test
