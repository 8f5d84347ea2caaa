// Which face, weight and regional forms a bake takes, against FreeType and the hb-shape program.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <map>
#include <sstream>

#include <fontbake/utf8.hpp>

#include "reference.hpp"
#include "sources/outline/fallback.hpp"
#include "sources/outline/font_chain.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/system_fonts.hpp"

#include FT_MULTIPLE_MASTERS_H

namespace fontbake::test {
namespace {

using tool::BakeOptions;

constexpr int kSize = 40;
constexpr char32_t kRegional = 0x9AA8, kAlsoRegional = 0x8AA4;  // 骨 and 誤.

// Whether the bake's glyph for `c` is the reference's glyph `index`, or else its own for `c`. A bake may move an
// outline sideways within a pixel, so this compares the ink of each row.
bool HasGlyph(const BakeOptions& options, char32_t c, const Reference& reference, FT_UInt index = 0) {
  FT_Face face = reference.face();
  REQUIRE(FT_Set_Pixel_Sizes(face, 0, kSize) == 0);
  REQUIRE(FT_Load_Glyph(face, index != 0 ? index : FT_Get_Char_Index(face, c), kLight | FT_LOAD_RENDER) == 0);
  std::map<int, int> difference;
  const FT_Bitmap& bitmap = face->glyph->bitmap;
  for (int i = 0; i < static_cast<int>(bitmap.rows) * bitmap.pitch; ++i) {
    difference[i / bitmap.pitch - face->glyph->bitmap_top] += bitmap.buffer[i];
  }
  const tool::GlyphSet set = Glyphs(options);
  const GlyphImage& fill = GlyphOf(set, c).fill;
  for (int i = 0; i < std::ssize(fill.image.pixels); ++i) {
    difference[i / fill.image.width + fill.offset.y] -= fill.image.pixels[i];
  }
  return std::ranges::all_of(difference, [](const auto& row) { return std::abs(row.second) < 48; });
}

std::string NotesOf(const BakeOptions& options) {
  tool::Report report;
  tool::BakeGlyphs(options, report);
  std::string notes;
  for (const std::string& note : report.notes) notes += note + "\n";
  return notes;
}

BakeOptions WithFallback(const std::string& fallback, const std::string& chars = "0x9AA8,0x8AA4") {
  BakeOptions options = Asking(kSerif, chars, kSize);
  options.fallbacks = {fallback};
  return options;
}

std::string Contents(const std::string& path) {
  const Bytes bytes = ReadBytes(path);
  return {bytes.begin(), bytes.end()};
}

std::size_t WordAt(const std::string& bytes, std::size_t at) {
  std::size_t word = 0;
  for (const unsigned char byte : bytes.substr(at, 4)) word = word << 8 | byte;
  return word;
}

std::string Word(std::size_t word) {
  return {static_cast<char>(word >> 24), static_cast<char>(word >> 16), static_cast<char>(word >> 8),
          static_cast<char>(word)};
}

TEST_CASE("faces: a language chooses the face of a collection") {
  int index = 0;
  for (const char* language : {"ja", "ko-KR", "zh_CN", "zh-Hant", "zh-Hant-HK"}) {
    CAPTURE(language);
    const Reference face(NotoSansCjk(), kLight, index), other(NotoSansCjk(), kLight, (index + 2) % 5);
    for (BakeOptions options : {WithFallback(NotoSansCjk()), Asking(NotoSansCjk(), "0x9AA8,0x8AA4", kSize)}) {
      options.raster.language = language;
      CHECK(HasGlyph(options, kAlsoRegional, face));
      CHECK_HAS(NotesOf(options), face.face()->family_name);
      if (index == 0) CHECK_FALSE(HasGlyph(options, kAlsoRegional, other));
    }
    ++index;
  }
  for (const char* bad : {"chinese", "z", "zh-", "zh Hans", "zh-abcdefghi", "1a"}) {
    BakeOptions options = Asking(kSerif, "ascii");
    options.raster.language = bad;
    CHECK_HAS(RefusalOf(options), "is not a language tag");
  }
}

TEST_CASE("faces: design languages come before default shapes, and code pages after them") {
  const Scratch scratch;
  std::string bytes = Contents(NotoSansCjk());
  const auto record = [&](int face, const char* tag) { return bytes.find(tag, WordAt(bytes, 12 + 4 * face)); };
  const std::string meta = Word(1) + Word(0) + Word(0) + Word(1) + "dlng" + Word(28) + Word(10) + "Latn, Hans";
  bytes.replace(record(1, "VORG"), 16, "meta" + Word(0) + Word(bytes.size()) + Word(meta.size()));
  for (int face = 2; face < 10; ++face) bytes.replace(record(face, "GSUB"), 4, "GSUC");
  BakeOptions options = WithFallback(scratch.Write("changed.ttc", bytes + meta));
  options.raster.language = "zh-Hans";
  CHECK_HAS(NotesOf(options), "Noto Sans CJK KR");
  options.raster.language = "zh-Hant";
  CHECK_HAS(NotesOf(options), "Noto Sans CJK TC");
}

TEST_CASE("faces: the Han region is inferred from the text, or asked for") {
  const Scratch scratch;
  const std::string chinese = scratch.Write("zh_CN.txt", "骨"), open = scratch.Write("menu.txt", "骨");
  const std::string kana = scratch.Write("story.txt", "骨の"), japanese = scratch.Write("ja.txt", "骨");
  const Reference jp(NotoSansCjk(), kLight, 0), sc(NotoSansCjk(), kLight, 2);
  BakeOptions options = WithFallback(NotoSansCjk(), "ascii");
  options.chars_from = {chinese};
  CHECK(HasGlyph(options, kRegional, sc));
  CHECK_HAS(NotesOf(options), "Han region: zh-Hans (");
  options.chars_from = {kana};
  CHECK(HasGlyph(options, kRegional, jp));
  options.chars_from = {open};
  CHECK_HAS(RefusalOf(options), "does not say which it needs; give --language");
  options.chars_from = {chinese, japanese};
  CHECK_HAS(RefusalOf(options), "needs several");
  options.raster.language = "zh";
  CHECK(HasGlyph(options, kRegional, sc));

  // A face that the user chose settles it, and so does an earlier font that has the characters.
  options.raster.language = "";
  options.fallbacks = {NotoSansCjk() + "#face=0", NotoSansCjk()};
  for (const std::string& text : {open, chinese}) {
    options.chars_from = {text};
    CHECK(HasGlyph(options, kRegional, jp));
  }
  options.raster.language = "zh-Hans";
  CHECK(HasGlyph(options, kRegional, sc));
}

#ifndef _WIN32
TEST_CASE("faces: a language's own forms are hb-shape's") {
  const Scratch scratch;
  const std::string font = SystemFont("fonts-noto-core", "fonts/truetype/noto/NotoSerif-Italic.ttf");
  const Reference reference(font);
  BakeOptions options = Asking(font, "0x430-0x44F", kSize);
  for (const char32_t c : {U'г', U'д', U'п', U'т'}) {
    std::string letter;
    AppendUtf8(letter, c);
    const std::string command = "hb-shape --language=sr --no-glyph-names '" + font + "' --text-file='" +
                                scratch.Write("in.txt", letter) + "' -o '" + scratch.Path("out.txt") + "'";
    REQUIRE_MESSAGE(std::system(command.c_str()) == 0, "install libharfbuzz-bin");
    const auto serbian = static_cast<FT_UInt>(std::stoi(Contents(scratch.Path("out.txt")).substr(1)));
    options.raster.language = "sr";
    CHECK(HasGlyph(options, c, reference, serbian));
    CHECK_FALSE(HasGlyph(options, c, reference));
    options.raster.language = "ru";
    CHECK(HasGlyph(options, c, reference));
  }
}
#endif

TEST_CASE("faces: a fallback has settings of its own, unless a file has the whole name") {
  const Scratch scratch;
  CHECK(HasGlyph(WithFallback(NotoSansCjk() + "#face=2"), kRegional, Reference(NotoSansCjk(), kLight, 2)));
  CHECK_HAS(RefusalOf(WithFallback(NotoSansCjk() + "#2")), "is not like face=2");
  CHECK_HAS(RefusalOf(WithFallback(NotoSansCjk() + "#face=99")), "2: Noto Sans CJK SC");
  CHECK_HAS(RefusalOf(WithFallback(VariableInter() + "#fase=1")), "fase=1 is no axis");
  const std::string whole = scratch.Write("Mono.ttf#face=7", ReadBytes(kMono));
  CHECK(tool::FallbackFile(whole) == whole);
  CHECK_HAS(NotesOf(WithFallback(whole, "ascii")), "fallback: Liberation Mono");
  CHECK(tool::FallbackFile(whole + "#face=0") == whole);
  CHECK(tool::FallbackFile("C#/missing.ttf") == "C#/missing.ttf");
}

TEST_CASE("faces: a variable font is Regular unless asked, and a fallback has the main font's weight") {
  const Scratch scratch;
  std::string bytes = Contents(VariableInter());
  const std::size_t weight_axis = bytes.find("wght", WordAt(bytes, bytes.find("fvar") + 8));
  const std::string thin = scratch.Write("thin.ttf", bytes.replace(weight_axis + 8, 4, Word(100 << 16)));
  const auto has_weight = [&](const BakeOptions& options, char32_t c, FT_Fixed weight) {
    const Reference reference(thin);
    FT_Fixed coordinate = weight << 16;
    REQUIRE(FT_Set_Var_Design_Coordinates(reference.face(), 1, &coordinate) == 0);
    return HasGlyph(options, c, reference);
  };
  BakeOptions alone = Asking(thin, "ascii", kSize);
  CHECK(has_weight(alone, 'H', 400));
  CHECK_FALSE(has_weight(alone, 'H', 100));
  alone.raster.axes = {"wght=100"};
  CHECK(has_weight(alone, 'H', 100));

  constexpr char32_t kLacked = 0x0416;  // Ж.
  const auto behind = [&](const char* main, const char* settings) {
    BakeOptions options = WithFallback(thin + settings, "0x416");
    options.font = SystemFont("fonts-noto-core", std::string("fonts/truetype/noto/NotoSansThai-") + main + ".ttf");
    return options;
  };
  CHECK(has_weight(behind("Regular", ""), kLacked, 400));
  CHECK(has_weight(behind("Bold", ""), kLacked, 700));
  CHECK(has_weight(behind("Bold", "#wght=250"), kLacked, 250));
  CHECK(has_weight(behind("Regular", "#face=0,instance=Black"), kLacked, 900));
  alone.raster.axes = {"wght=650"};
  alone.fallbacks = {VariableInter()};
  CHECK_HAS(NotesOf(alone), "(wght=650), not needed");
}

TEST_CASE("faces: a Type 1 font has the kerning of the .afm beside it") {
  const auto c059 = [](const std::string& ending) {
    return SystemFont("fonts-urw-base35", "fonts/type1/urw-base35/C059-Roman" + ending);
  };
  // The letters' glyphs are named as they are written.
  std::map<std::pair<char32_t, char32_t>, int> expected, baked;
  std::ifstream afm(c059(".afm"));
  for (std::string line; std::getline(afm, line);) {
    std::string key, left, right;
    double units = 0;
    std::istringstream(line) >> key >> left >> right >> units;
    const auto amount = static_cast<int>(std::lround(units * kSize / 1000));
    if (key == "KPX" && left.size() == 1 && right.size() == 1 && amount != 0) expected[{left[0], right[0]}] = amount;
  }
  const tool::GlyphSet kerned = Glyphs(Asking(c059(".t1"), "0x41-0x5A,0x61-0x7A", kSize));
  for (const auto& [pair, amount] : PairsOf(kerned)) baked[pair] = amount;
  CHECK(expected.size() > 100);
  CHECK((baked == expected));

  const Scratch scratch;
  const BakeOptions copy = Asking(scratch.Write("font.t1", ReadBytes(c059(".t1"))), "ascii", kSize);
  CHECK(Glyphs(copy).kerning.empty());
  CHECK(Glyphs(copy).line_height == kerned.line_height);
  scratch.Write("font.afm", "a shopping list");
  CHECK_HAS(RefusalOf(copy), "font.afm: the font's kerning cannot be read");
}

TEST_CASE("faces: saving a font during a bake changes nothing") {
  const Scratch scratch;
  const std::string path = scratch.Write("font.ttf", ReadBytes(kSerif));
  const auto open = [](const std::string& font) { return tool::FontChain(font, {}, {}, {}, tool::UsedCharacters({})); };
  const auto pixels = [](tool::FontChain chain) { return chain.Render(*chain.Find('g'), kSize, {}).fill.image.pixels; };
  {
    tool::FontChain chain = open(path);
    std::ofstream(path, std::ios::trunc).close();
    CHECK(pixels(chain.Reopen()) == pixels(open(kSerif)));
    CHECK(pixels(std::move(chain)) == pixels(open(kSerif)));
  }
  scratch.Write("font.ttf", ReadBytes(kMono));
  CHECK(pixels(open(path)) == pixels(open(kMono)));
}

}  // namespace
}  // namespace fontbake::test
