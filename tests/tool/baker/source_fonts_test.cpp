// Real fonts that break a simple baker.
#include <algorithm>
#include <numeric>

#include "reference.hpp"
#include "sources/outline/source_info.hpp"
#include "tests/support/system_fonts.hpp"

namespace fontbake::test {

TEST_CASE("fit is not monotonic, and strikes are used only when asked for") {
  const std::string tahoma = WineFont("tahoma.ttf");
  Reference with_strikes(tahoma, FT_LOAD_TARGET_LIGHT);
  REQUIRE((with_strikes.Fits(11, {16, 16}) && !with_strikes.Fits(12, {16, 16}) && with_strikes.Fits(13, {16, 16})));
  auto options = OptionsFor(tahoma);
  options.raster.strikes = true;
  const Font font = Bake(options).font;
  CHECK(font.info().size == 13);
  with_strikes.CheckCells(font);

  const Font smooth = Bake(OptionsFor(tahoma, 13)).font;
  CHECK(CountGrey(smooth) > 10 * CountGrey(font));
  Reference(tahoma).CheckCells(smooth);
}

TEST_CASE("a pixel font gets its largest crisp size") {
  const Baked baked = Bake(OptionsFor(ProggyTiny()));
  CHECK(baked.font.info().size == 16);
  CHECK(CountGrey(baked.font) == 0);
  CHECK(baked.warnings.empty());
  Reference(ProggyTiny(), kUnhinted).CheckCells(baked.font);
  auto options = OptionsFor(ProggyTiny(), {}, Size{24, 24});
  options.raster.smoothing = false;
  CHECK(Bake(options).font.info().size == 32);
  CHECK_HAS(Bake(OptionsFor(ProggyTiny(), 20)).warnings, "give --size 16");

  auto outlined = OptionsFor(ProggyTiny());
  outlined.effects.outlines = {{4}};
  CHECK_HAS(Bake(outlined).notes, "grown to hold this pixel font undistorted");
}

TEST_CASE("a bitmap-only font gets one of its strikes") {
  const Font terminus = Bake(OptionsFor(TerminusOtb())).font;
  CHECK(terminus.info().size == 16);
  Reference(TerminusOtb(), FT_LOAD_DEFAULT).CheckCells(terminus);
  CHECK_HAS(ErrorOf(OptionsFor(TerminusOtb(), 15)), "only bitmaps of 12, 14, 16, 18");

  const Font grown = Bake(OptionsFor(X11Font("9x18.pcf.gz"))).font;
  CHECK(grown.line_height() == 18);
  Reference(X11Font("9x18.pcf.gz"), FT_LOAD_DEFAULT).CheckCells(grown);
  CHECK_HAS(ErrorOf(OptionsFor(X11Font("9x18.pcf.gz"), {}, Size{16, 16})),
            "--cell 16x17 (the font has bitmaps of 18 px)");
}

TEST_CASE("symbol fonts keep each glyph at its byte") {
  for (const char* name : {"wingding.ttf", "marlett.ttf"}) {
    CAPTURE(std::string(name));
    Reference reference(WineFont(name));
    reference.UseBytes(FT_ENCODING_MS_SYMBOL, 0xF000);
    reference.CheckCells(Bake(OptionsFor(WineFont(name))).font);
  }
}

TEST_CASE("native charmaps are mapped to Unicode") {
  auto options = OptionsFor(TerminusPcf("ter-u16n_koi8-r.pcf.gz"));
  CHECK_HAS(Bake(options).notes, "--codepage koi8-r");
  options.grid.code_page = CodePage::Find("koi8-r").value_or(CodePage());
  Reference native(options.font, FT_LOAD_DEFAULT);
  native.UseBytes(FT_ENCODING_NONE);
  native.CheckCells(Bake(options).font);

  options.grid.code_page = CodePage::Find("cp1251").value_or(CodePage());
  options.chars = {"U+0410-U+044F"};
  const Font from_koi8 = Bake(options).font;
  options.font = TerminusPcf("ter-u16n_unicode.pcf.gz");
  CHECK(SamePixels(from_koi8.pages()[0], Bake(options).font.pages()[0]));
}

TEST_CASE("an encoding without a table gives no wrong letters") {
  const Baked cyrillic = Bake(OptionsFor(X11Font("6x13-ISO8859-5.pcf.gz")));
  CHECK_HAS(cyrillic.warnings, "(ISO8859-5) is not known");
  CHECK(cyrillic.font.Find('A') != nullptr);
  CHECK(cyrillic.font.Find(U'é') == nullptr);
  CHECK(Bake(OptionsFor(WineFont("vgas1256.fon"))).font.Find('A') != nullptr);  // It has glyphs of no width.
  CHECK_HAS(ErrorOf(OptionsFor(X11Font("k14.pcf.gz"))), "JISX0208");
}

TEST_CASE("a font of another script is not baked for its hyphen, nor taken for a pixel font") {
  const auto noto = [](const std::string& script) {
    return OptionsFor(SystemFont("fonts-noto-core", "fonts/truetype/noto/NotoSans" + script + "-Regular.ttf"));
  };
  CHECK_HAS(ErrorOf(noto("Thai")), "U+0E01-U+0E3A");
  auto options = noto("Khudawadi");
  options.chars = {"all"};
  CHECK(Bake(options).warnings.empty());
}

TEST_CASE("a FON file's faces are its sizes, and its fillers are missing characters") {
  const Baked baked = Bake(OptionsFor(WineFont("sserife.fon")));
  CHECK(baked.font.info().size == 13);
  CHECK_HAS(Bake(OptionsFor(WineFont("vgasys.fon"))).notes, "missing: Œ œ Ÿ ƒ");
  CHECK(Bake(OptionsFor(WineFont("sserife.fon"), 11)).font.Find('W')->advance.pixels() <
        baked.font.Find('W')->advance.pixels());
  auto options = OptionsFor(WineFont("sserifer.fon"));
  options.grid.code_page = CodePage::Find("cp1251").value_or(CodePage());
  Reference reference(options.font, FT_LOAD_DEFAULT, 1);
  reference.UseBytes(FT_ENCODING_NONE);
  CHECK(Bake(options).font.Find(U'Ж')->advance == reference.Glyph(0xC6, 13).advance);
}

TEST_CASE("a bake with no ink fails, listing the font's ranges") {
  CHECK_HAS(ErrorOf(OptionsFor(FontAwesome())), "U+F000-U+F00E");
  CHECK_HAS(ErrorOf(OptionsFor(FontAwesome(), 12)), "U+F000-U+F00E");
}

TEST_CASE("missing characters are listed, and their cells left empty") {
  auto options = OptionsFor(NotoSansCjk());
  const Baked baked = Bake(options);
  CHECK_HAS(baked.notes, "missing: Š š Ÿ Ž ž");
  CHECK(baked.warnings.empty());
  Reference(options.font).CheckCells(baked.font);
  options.chars = {"65,U+0160"};
  CHECK_HAS(Bake(options).warnings, "lacks Š");
}

TEST_CASE("a collection's face is chosen by index or name, and told") {
  auto options = OptionsFor(NotoSansCjk());
  CHECK_HAS(Bake(options).notes, "face: Noto Sans CJK JP Regular");
  for (const char* face : {"2", "noto sans cjk sc", "NotoSansCJKsc-Regular"}) {
    options.raster.face = face;
    CHECK_HAS(Bake(options).notes, "face: Noto Sans CJK SC Regular");
  }
  for (const char* face : {"99", "Klingon"}) {
    options.raster.face = face;
    CHECK_HAS(ErrorOf(options), "2: Noto Sans CJK SC Regular");
  }
}

TEST_CASE("the soft hyphen does not limit the size") {
  auto options = OptionsFor(kSerif);
  options.chars = {"46"};
  const int size = Bake(options).font.info().size;
  options.chars = {"46,0xAD"};
  const Font font = Bake(options).font;
  CHECK(font.info().size == size);
  CHECK(font.Find(0xAD) == nullptr);
}

TEST_CASE("a colour strike is scaled down and up") {
  const auto ink_at = [](int size) {
    auto options = OptionsFor(NotoColorEmoji(), size);
    options.chars = {"0xA9"};
    const Font font = Bake(options).font;
    const Page& page = font.pages()[0];
    CHECK(page.kind == PixelKind::Coverage);
    CHECK(std::abs(font.Find(0xA9)->advance.pixels() - size * 136.0 / 109) <= 0.5);
    return std::accumulate(page.pixels.begin(), page.pixels.end(), 0.0) / size / size;
  };
  CHECK(ink_at(20) == doctest::Approx(ink_at(109)).epsilon(0.01));
  CHECK(ink_at(250) == doctest::Approx(ink_at(109)).epsilon(0.01));
  auto options = OptionsFor(NotoColorEmoji());
  options.chars = {"0xA9"};
  CHECK(Bake(options).font.pages()[0].width == 256);
  options.size = 110;
  CHECK_HAS(Bake(options).notes, "from 109 px");
}

TEST_CASE("sources are described") {
  const auto describe = [](const std::string& path) { return tool::DescribeSource(path).value_or(tool::SourceInfo{}); };
  const tool::SourceInfo serif = describe(kSerif);
  CHECK(serif.format == "TrueType");
  CHECK(serif.faces.at(0).family == "Liberation Serif");
  CHECK(std::ranges::binary_search(serif.faces.at(0).characters, U'Ж'));
  CHECK(describe(NotoSansCjk()).faces.size() == 10);
  const tool::FaceInfo koi8 = describe(X11Font("6x13-KOI8-R.pcf.gz")).faces.at(0);
  CHECK(koi8.charmap == "KOI8-R");
  CHECK((koi8.strikes == std::vector{13}));
  CHECK(std::ranges::binary_search(koi8.characters, U'Ж'));
  CHECK_FALSE(tool::DescribeSource(FONTBAKE_SOURCE_DIR "/LICENSE").has_value());
}

}  // namespace fontbake::test
