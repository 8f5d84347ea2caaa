// These tests of .fbf need no writer, so they run in every build of the runtime.
#include <fontbake/fontbake.h>
#include <fontbake/load.hpp>

#include "tests/support/scratch.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

const char* const kSaved = FONTBAKE_SOURCE_DIR "/tests/saved/fbf-1/outlined.fbf";

bool IsInside(const Page& page, const Bytes& file) {
  const std::less<> before;
  return before(file.data(), page.pixels.data()) && before(page.pixels.data(), file.data() + file.size());
}

unsigned SumOfInk(const Font& font, const Ink& ink) {
  unsigned sum = 0;
  for (const std::uint8_t value : Crop(font.pages()[ink.page], ink.rect).pixels) sum += value;
  return sum;
}

}  // namespace

TEST_CASE("a saved .fbf of version 1 opens whole") {
  const Font font = Require(LoadFont(kSaved));
  CHECK(font.info().format == FileFormat::Fbf);
  CHECK(font.info().files == std::vector<std::string>{kSaved});
  CHECK(font.info().face == "Liberation Serif Regular");
  CHECK((font.line_height() == 25 && font.baseline() == 19 && font.info().size == 18));
  CHECK((font.info().outline == 2 && font.info().outline_kind == OutlineKind::Plain));
  CHECK((font.glyphs().size() == 56 && font.characters().size() == 56 && font.kerning().size() == 81));
  CHECK(font.Kerning(U'A', U'V') == -2);
  REQUIRE(font.pages().size() == 4);
  CHECK(font.pages()[font.Find(U'\uE000')->fill.page].holds == PageKind::Rgba);
  const Glyph& a = *font.Find(U'A');
  CHECK((a.advance == 16 && a.fill.offset == Point{2, 6} && a.outline.offset == Point{0, 4}));
  CHECK(SumOfInk(font, a.fill) == 11324);
  CHECK(SumOfInk(font, a.outline) == 36994);
}

TEST_CASE("only LoadFbfInPlace keeps a pointer to the bytes of a .fbf") {
  const Bytes file = ReadBytes(kSaved);
  const MemoryFile memory{"any name", file.data(), file.size()};
  CHECK(IsInside(Require(LoadFbfInPlace(memory)).pages()[0], file));
  CHECK_FALSE(IsInside(Require(LoadFbfFromMemory(&memory, 1)).pages()[0], file));
  CHECK_FALSE(IsInside(Require(LoadFontFromMemory(&memory, 1)).pages()[0], file));
  CHECK(LoadFbfInPlace({"a.fbf", nullptr, 100}).error().message == "a.fbf: not among the files in memory");
}

TEST_CASE("a page of a .fbf outlives its font") {
  const Page page = Require(LoadFbf(kSaved)).pages()[0];
  CHECK(page.owner.use_count() == 1);
  CHECK(SamePixels(page, Require(LoadFont(kSaved)).pages()[0]));
}

TEST_CASE("C loads a .fbf") {
  const Bytes bytes = ReadBytes(kSaved);
  FontbakeFile file{"a.fbf", bytes.data(), bytes.size()};
  FontbakeError error;
  for (FontbakeFont* font :
       {fontbake_load_font(kSaved, &error), fontbake_load_fbf(kSaved, &error),
        fontbake_load_font_from_memory(&file, 1, &error), fontbake_load_fbf_in_place(&file, &error)}) {
    CHECK(font != nullptr);
    fontbake_free_font(font);
  }
  --file.size;
  CHECK(fontbake_load_fbf_in_place(&file, &error) == nullptr);
  CHECK(std::string(error.message).find("a.fbf: ") == 0);
}

}  // namespace fontbake::test
