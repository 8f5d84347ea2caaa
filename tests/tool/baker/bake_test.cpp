#include <algorithm>
#include <cstdlib>

#include "arrange/size_search.hpp"
#include "reference.hpp"
#include "sources/outline/rasterizer.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/system_fonts.hpp"

namespace fontbake::test {

using tool::Hinting;

TEST_CASE("each kind of hinting gives FreeType's own bitmaps and advances") {
  const struct {
    std::optional<Hinting> hinting;
    bool smoothing;
    FT_Int32 flags;
  } modes[] = {
      {{}, true, FT_LOAD_TARGET_LIGHT},       {Hinting::None, true, FT_LOAD_NO_HINTING},
      {Hinting::Full, true, FT_LOAD_DEFAULT}, {Hinting::Auto, true, FT_LOAD_FORCE_AUTOHINT},
      {{}, false, FT_LOAD_TARGET_MONO},       {Hinting::None, false, FT_LOAD_TARGET_MONO | FT_LOAD_NO_HINTING}};
  for (const std::string& path : {std::string(kSerif), DejaVuSans(), InterItalic()}) {
    for (const auto& mode : modes) {
      CAPTURE(path);
      CAPTURE(mode.flags);
      auto options = OptionsFor(path);
      options.raster.hinting = mode.hinting;
      options.raster.smoothing = mode.smoothing;
      const Baked baked = Bake(options);
      CHECK(baked.font.pages()[0].bounds() == Rect{0, 0, 256, 256});
      CHECK(baked.warnings.empty());
      Reference(path, mode.flags).CheckCells(baked.font);
    }
  }
}

TEST_CASE("the size is the one that trying every size finds") {
  for (const std::string& path :
       {std::string(kSerif), std::string(kMono), DejaVuSans(), InterItalic(), WineFont("tahoma.ttf")}) {
    Reference reference(path);
    for (const Size cell : {Size{16, 16}, Size{9, 20}, Size{31, 13}, Size{32, 32}}) {
      int largest = 100;
      while (!reference.Fits(largest, cell)) --largest;
      CAPTURE(path);
      CHECK(Bake(OptionsFor(path, {}, cell)).font.info().size == largest);
    }
  }
}

TEST_CASE("the search is exact with left alignment, fixed pitch and padding") {
  for (int variant = 1; variant < 8; ++variant) {
    auto options = OptionsFor(variant == 1 ? kMono : InterItalic(), {}, Size{13, 24});
    options.chars = {"ascii"};
    options.grid.align = variant & 1 ? CellAlign::Left : CellAlign::Center;
    options.fixed = (variant & 2) != 0;
    options.grid.padding = variant >> 2;
    const int found = Bake(options).font.info().size;
    for (int size = found; size < found + 6; ++size) {
      options.size = size;
      CHECK((ErrorOf(options) == "no error") == (size == found));
    }
  }
}

TEST_CASE("the search renders the whole set about once") {
  tool::Rasterizer rasterizer(kSerif, {}, {});
  std::vector<char32_t> characters;
  for (int byte = 0; byte < 256; ++byte) {
    if (CodePage().IsPrintable(byte)) characters.push_back(CodePage().ToUnicode(byte));
  }
  std::size_t renders = 0;
  const auto render = [&](char32_t c, int size) {
    ++renders;
    rasterizer.SetSize(size);
    return rasterizer.Render(rasterizer.charmap().Find(c));
  };
  tool::SizeSearch search(render, characters, {16, 16}, {}, false);
  std::vector<int> sizes;
  for (int size = 1, bound = search.UpperBound().value_or(0); size <= bound; ++size) sizes.push_back(size);
  CHECK(search.Largest(sizes).has_value());
  CHECK(renders < characters.size() * 3 / 2);
}

TEST_CASE("a size that does not fit names the glyphs, and a cell and a size that do") {
  const std::string error = ErrorOf(OptionsFor(kSerif, 14, Size{16, 16}));
  CHECK_HAS(error, "LiberationSerif-Regular.ttf: at 14 px, cells of 16x16 are too small for ");
  CHECK_HAS(error, "À");
  // The height depends on FreeType's version: 2.12 needs 17, and 2.15 needs 18.
  Reference reference(kSerif);
  const int height = reference.Fits(14, {16, 17}) ? 17 : 18;
  CHECK_HAS(error, "give --cell 16x" + std::to_string(height) + " or --size 13");
  CHECK(reference.Fits(14, {16, height}));
}

TEST_CASE("a size alone gets the smallest cell") {
  auto options = OptionsFor(kSerif, 40);
  const Font font = Bake(options).font;
  const Size cell{font.pages()[0].width / 16, font.line_height()};
  Reference reference(kSerif);
  reference.CheckCells(font);
  CHECK_FALSE(reference.Fits(40, {cell.width - 1, cell.height}));
  options.chars = {"digits"};
  CHECK(Bake(options).font.line_height() == 46);  // The font's line is 1.15 em.
  options.grid.power_of_two = true;
  CHECK(Bake(options).font.pages()[0].bounds() == Rect{0, 0, 512, 1024});
}

TEST_CASE("--chars narrows the fit, and what it cannot give is told") {
  auto options = OptionsFor(kSerif);
  const Baked whole = Bake(options);
  CHECK_HAS(whole.notes, "face: Liberation Serif Regular\nsize: 13 px in cells of 16x16, limited by ");
  options.chars = {"ascii", "cyrillic"};
  const Baked narrow = Bake(options);
  CHECK(narrow.font.info().size > whole.font.info().size);
  CHECK(narrow.font.glyphs().size() == 95);
  CHECK_HAS(narrow.notes, "outside cp1252 (see --codepage): U+0400-U+04FF");
  CHECK(narrow.warnings.empty());
  options.chars = {"all"};
  CHECK(SamePixels(Bake(options).font.pages()[0], whole.font.pages()[0]));
  options.chars = {"U+0416"};
  CHECK_HAS(ErrorOf(options), "usage: --chars asks for Ж");
  CHECK_HAS(ErrorOf(options), "--codepage");
  options.grid.code_page = CodePage::Find("cp1251").value_or(CodePage());
  CHECK(Bake(options).font.Find(U'Ж') != nullptr);
}

TEST_CASE("options that cannot apply are usage errors") {
  CHECK_HAS(ErrorOf(OptionsFor(kSerif, 0)), "usage: --size");
  CHECK_HAS(ErrorOf(OptionsFor(kSerif, {}, Size{1000, 1000})), "usage: cells of 1000x1000 are past the limit");
  auto options = OptionsFor(kSerif, {}, Size{12, 20});
  SUBCASE("--pot") { options.grid.power_of_two = true; }
  SUBCASE("--padding") { options.grid.padding = 6; }
  SUBCASE("--strikes") { options.raster.strikes = true; }
  SUBCASE("light hinting without smoothing") {
    options.raster.hinting = Hinting::Light;
    options.raster.smoothing = false;
  }
  SUBCASE("hinting of bitmaps") {
    options.font = TerminusOtb();
    options.raster.hinting = Hinting::Full;
  }
  CHECK_HAS(ErrorOf(options), "usage: ");
}

TEST_CASE("bad files are named, with the cause") {
  const Scratch scratch;
  CHECK_HAS(ErrorOf(OptionsFor(scratch.Path("no.ttf"))), "no.ttf: cannot read");
  CHECK_HAS(ErrorOf(OptionsFor(scratch.Write("empty.ttf", std::string_view()))), "empty.ttf: the file is empty");
  CHECK_HAS(ErrorOf(OptionsFor(scratch.Write("page.ttf", std::string_view("<html>")))), "page.ttf: not a font");
  const Bytes whole = ReadBytes(kSerif);
  for (const std::size_t size : {std::size_t{20}, std::size_t{2000}, whole.size() / 2, whole.size() - 100}) {
    CHECK_HAS(ErrorOf(OptionsFor(scratch.Write("cut.ttf", ByteView(whole.data(), size)))),
              "cut.ttf: the font is damaged");
  }
  CHECK(ErrorOf(OptionsFor(scratch.Write("шрифт.ttf", whole))) == "no error");
}

#ifndef _WIN32
TEST_CASE("the environment changes nothing") {
  const Font plain = Bake(OptionsFor(InterItalic())).font;
  setenv("FREETYPE_PROPERTIES", "cff:no-stem-darkening=0", 1);
  const Font baked = Bake(OptionsFor(InterItalic())).font;
  Reference darkened(InterItalic());
  unsetenv("FREETYPE_PROPERTIES");
  CHECK(SamePixels(baked.pages()[0], plain.pages()[0]));
  CHECK(darkened.Glyph('H', 12).ink.at(0).value != Reference(InterItalic()).Glyph('H', 12).ink.at(0).value);
}
#endif

}  // namespace fontbake::test
