// Loose glyphs against FreeType, and their kerning against the hb-shape program.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <map>

#include <fontbake/file.hpp>
#include <fontbake/utf8.hpp>

#include "reference.hpp"
#include "sources/outline/source_info.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/system_fonts.hpp"

namespace fontbake::test {
namespace {

using tool::BakeOptions;
using tool::GlyphSet;

std::string NotoSans() { return SystemFont("fonts-noto-core", "fonts/truetype/noto/NotoSans-Regular.ttf"); }

void CheckGlyph(const tool::LooseGlyph& glyph, const ReferenceGlyph& expected) {
  const GlyphImage& fill = glyph.fill;
  CHECK(glyph.advance == expected.advance);
  CHECK(std::ssize(fill.image.pixels) - std::ranges::count(fill.image.pixels, 0) == std::ssize(expected.ink));
  CHECK(std::ranges::all_of(expected.ink, [&](InkPixel p) {
    return fill.image.pixels.at((p.y - fill.offset.y) * fill.image.width + p.x - fill.offset.x) == p.value;
  }));
}

#ifndef _WIN32
// The width in font units of each line of `text`. hb-shape keeps a file's first script, so it must be given one.
std::vector<long> ShapedWidths(const std::string& font, const std::string& text, const std::string& arguments) {
  const Scratch scratch;
  const std::string output = scratch.Path("shaped.txt");
  const std::string command = "hb-shape --no-glyph-names --language=und '" + font + "' --text-file='" +
                              scratch.Write("pairs.txt", text) + "' -o '" + output + "' " + arguments;
  REQUIRE_MESSAGE(std::system(command.c_str()) == 0, "install libharfbuzz-bin");
  std::vector<long> widths;
  std::ifstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    long& width = widths.emplace_back();
    for (std::size_t at = 0; (at = line.find('+', at)) != std::string::npos;) width += std::stol(line.substr(++at));
  }
  return widths;
}

// `letters` picks the pairs to compare: those with at least one of them, which are all of `script`.
void CheckKerning(const BakeOptions& options, int units_per_em, const std::string& script, bool (*letters)(char32_t),
                  const std::string& features = "", const std::string& variations = "") {
  CAPTURE(options.font);
  const GlyphSet set = Glyphs(options);
  std::vector<std::pair<char32_t, char32_t>> order;
  std::string text;
  for (const Character& left : set.characters) {
    for (const Character& right : set.characters) {
      if (!letters(left.code_point) && !letters(right.code_point)) continue;
      order.emplace_back(left.code_point, right.code_point);
      for (const char32_t c : {left.code_point, right.code_point, U'\n'}) AppendUtf8(text, c);
    }
  }
  const std::string arguments =
      "--script=" + script + " " + variations + " --features=-liga,-clig,-calt,-ccmp" + features;
  const std::vector<long> kerned = ShapedWidths(options.font, text, arguments);
  const std::vector<long> plain = ShapedWidths(options.font, text, arguments + ",-kern");
  REQUIRE(kerned.size() == order.size());
  Pairs expected, baked = PairsOf(set);
  for (std::size_t i = 0; i < order.size(); ++i) {
    const long amount = std::lround(static_cast<double>(kerned[i] - plain[i]) * set.info.size / units_per_em);
    if (amount != 0) expected[order[i]] = static_cast<int>(amount);
  }
  std::erase_if(baked, [&](const auto& pair) { return !letters(pair.first.first) && !letters(pair.first.second); });
  CHECK(expected.size() > 50);
  CHECK(baked.size() == expected.size());
  CHECK((baked == expected));
}

TEST_CASE("kerning is hb-shape's") {
  const auto latin = [](char32_t c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c >= 0xE0; };
  CheckKerning(Asking(NotoSans(), "ascii,0xE0-0xF6"), 1000, "Latn", latin);
  CheckKerning(Asking(kSerif, "ascii"), 2048, "Latn", latin);
  CheckKerning(Asking(NotoSans(), "0x20-0x2F,0x410-0x44F"), 1000, "Cyrl", [](char32_t c) { return c >= 0x400; });
  CheckKerning(Asking(NotoSans(), "0x20-0x2F,0x391-0x3C9"), 1000, "Grek", [](char32_t c) { return c >= 0x391; });
  CheckKerning(Asking(NotoSansCjk(), "0x30A1-0x30F6"), 1000, "Kana", [](char32_t c) { return c >= 0x30A1; });

  BakeOptions varied = Asking(VariableInter(), "ascii");
  varied.raster.axes = {"wght=800"};
  varied.raster.features = {"tnum,cv11"};
  CheckKerning(varied, 2816, "Latn", latin, ",tnum,cv11", "--variations=wght=800");

  // With its GPOS table renamed, this font has only its kern table.
  const Scratch scratch;
  const Bytes file = tool::ValueOrThrow(ReadFile(DejaVuSans()));
  std::string bytes(file.begin(), file.end());
  bytes.replace(bytes.find("GPOS"), 4, "GPOT");
  CheckKerning(Asking(scratch.Write("kern.ttf", bytes), "ascii"), 2048, "Latn", latin);
}
#endif

TEST_CASE("loose glyphs are FreeType's, each from the first font that has it, for any number of threads") {
  BakeOptions options = Asking(NotoSansCjk(), "cp1252,0x4E00-0x4FFF", 40);
  options.fallbacks = {NotoSans()};
  options.workers = tool::Workers(1);
  const GlyphSet set = Glyphs(options);
  Reference first(NotoSansCjk()), second(NotoSans());
  for (int byte = 0x20; byte < 256; ++byte) {
    const ReferenceGlyph own = first.Glyph(byte, 40), expected = own.present ? own : second.Glyph(byte, 40);
    if (expected.present) CheckGlyph(GlyphOf(set, CodePage().ToUnicode(byte)), expected);
  }
  CHECK(PairsOf(set).contains({'A', 'V'}));
  CHECK(!PairsOf(set).contains({U'Ÿ', 'A'}));

  options.workers = tool::Workers(5);
  const GlyphSet threaded = Glyphs(options);
  CHECK((PairsOf(threaded) == PairsOf(set)));
  CHECK(std::ranges::equal(set.glyphs, threaded.glyphs, [](const auto& a, const auto& b) {
    return a.advance == b.advance && a.fill.image.pixels == b.fill.image.pixels;
  }));
  options.fixed = true;
  CHECK(Glyphs(options).kerning.empty());
  options.chars = {"cp1252"};
  CHECK(Bake(options).font.Find(U'Š') != nullptr);
}

TEST_CASE("a bitmap fallback limits the sizes to its strikes") {
  BakeOptions options = OptionsFor(ProggyTiny());
  options.fallbacks = {TerminusOtb()};
  options.grid.code_page = CodePage::Find("cp1251").value_or(CodePage());
  CHECK(Bake(options).font.Find(U'Ж') != nullptr);
  options.size = 15;
  CHECK_HAS(RefusalOf(options), "only bitmaps of 12, 14");
}

TEST_CASE("text that could not be drawn is refused, with its place") {
  const Scratch scratch;
  BakeOptions options = Asking(DejaVuSans(), "", 16);
  options.chars_from = {scratch.Write("a.txt", "one\nж 語\n")};
  CHECK_HAS(RefusalOf(options), "lacks 語 (" + options.chars_from[0] + ":2)");
  CHECK_HAS(ErrorOf(options), "no cell for ж (" + options.chars_from[0] + ":2)");
  options.allow_missing = true;
  CHECK(Glyphs(options).glyphs.size() == 97);  // ASCII, ж and Ж.
  CHECK(ErrorOf(options) == "no error");

  options.chars_from = {scratch.Write("b.txt", "שלום")};
  CHECK_HAS(RefusalOf(options), "b.txt:1) runs from right to left");
  options.unshaped = true;
  CHECK(RefusalOf(options) == "no error");
  CHECK_HAS(RefusalOf(Asking(DejaVuSans(), "arabic")), "write a .fbf");
  CHECK(RefusalOf(Asking(DejaVuSans(), "0x20-0x700", 8)) == "no error");
}

TEST_CASE("instances, axes and features") {
  const BakeOptions regular = Asking(VariableInter(), "digits");
  BakeOptions instance = regular, axis = regular, tabular = regular;
  instance.raster.instance = "bold";
  axis.raster.axes = {"wght=700"};
  tabular.raster.features = {"tnum"};
  const GlyphSet plain = Glyphs(regular), bold = Glyphs(instance), figures = Glyphs(tabular);
  CHECK((bold.info.bold && !plain.info.bold));
  CHECK(GlyphOf(bold, '0').advance.pixels() > GlyphOf(plain, '0').advance.pixels());
  CHECK((GlyphOf(bold, '0').fill.image.pixels == GlyphOf(Glyphs(axis), '0').fill.image.pixels));
  CHECK(GlyphOf(plain, '1').advance.pixels() < GlyphOf(plain, '0').advance.pixels());
  CHECK(GlyphOf(figures, '1').advance == GlyphOf(figures, '0').advance);
  CHECK(Bake(tabular).font.Find('1')->advance == GlyphOf(figures, '1').advance);

  instance.raster.instance = "Chunky";
  CHECK_HAS(RefusalOf(instance), "Thin, ");
  for (const char* setting : {"wght=1000", "wdth=100"}) {
    axis.raster.axes = {setting};
    CHECK_HAS(RefusalOf(axis), "wght 100 to 900");
  }
  tabular.raster.features = {"nope"};
  CHECK_HAS(RefusalOf(tabular), "tnum");

  const tool::FaceInfo face = tool::DescribeSource(VariableInter()).value_or(tool::SourceInfo{}).faces.at(0);
  CHECK((face.kerning && face.axes.size() == 2 && face.instances.size() == 18));
}

}  // namespace
}  // namespace fontbake::test
