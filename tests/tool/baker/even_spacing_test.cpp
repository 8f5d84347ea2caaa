// Where small glyphs sit in their whole advances, and the sizes that script faces and pixel fonts get.
#include <algorithm>
#include <cmath>
#include <map>
#include <string_view>

#include "reference.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/system_fonts.hpp"

namespace fontbake::test {
namespace {

constexpr std::string_view kProse =
    "the old keeper walked along the northern wall every evening and counted the lanterns that were still burning in "
    "the village below because nobody else would remember to do it when the winter storms came over the mountains";

std::string Inter() { return SystemFont("fonts-inter", "fonts/opentype/inter/Inter-Regular.otf"); }
std::string Noto(const std::string& name) {
  return SystemFont("fonts-noto-core", "fonts/truetype/noto/NotoSans" + name + "-Regular.ttf");
}

// The ink's centre of mass, from the pen.
double CenterOf(const std::uint8_t* pixels, int width, int height, int pitch, int left) {
  double mass = 0, moment = 0;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      mass += pixels[y * pitch + x];
      moment += pixels[y * pitch + x] * (left + x + 0.5);
    }
  }
  return moment / mass;
}

// How a baked glyph differs from the one that FreeType draws at the pen, with the designer's advance.
struct Error {
  double shift, advance;
};

Error ErrorAgainst(Reference& reference, const tool::GlyphSet& set, char32_t c) {
  FT_GlyphSlot slot = reference.Load(c, set.info.size);
  REQUIRE(FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) == 0);
  const FT_Bitmap& plain = slot->bitmap;
  const tool::LooseGlyph& glyph = GlyphOf(set, c);
  const Image& image = glyph.fill.image;
  return {CenterOf(image.pixels.data(), image.width, image.height, image.width, glyph.fill.offset.x) -
              CenterOf(plain.buffer, static_cast<int>(plain.width), static_cast<int>(plain.rows), plain.pitch,
                       slot->bitmap_left),
          glyph.advance.pixels() - static_cast<double>(slot->linearHoriAdvance) / 65536};
}

// The standard deviation of the gaps' errors in prose, against what it would be if no glyph had moved.
double SpreadAgainstPlainRounding(const std::string& path, int size) {
  Reference reference(path);
  const tool::GlyphSet set = Glyphs(Asking(path, "97-122", size));
  std::map<char, Error> errors;
  for (char c = 'a'; c <= 'z'; ++c) errors[c] = ErrorAgainst(reference, set, c);
  const auto spread = [&](bool moved) {
    double count = 0, sum = 0, squares = 0;
    for (std::size_t i = 1; i < kProse.size(); ++i) {
      if (kProse[i - 1] == ' ' || kProse[i] == ' ') continue;
      const Error left = errors.at(kProse[i - 1]), right = errors.at(kProse[i]);
      const double gap = left.advance + (moved ? right.shift - left.shift : 0);
      ++count;
      sum += gap;
      squares += gap * gap;
    }
    return std::sqrt(squares / count - sum * sum / count / count);
  };
  return spread(true) / spread(false);
}

TEST_CASE("centring brings the gaps' spread to at most 0.78 of plain rounding's") {
  for (const std::string& path : {std::string(kSerif), Inter(), Noto(""), DejaVuSans()}) {
    const double ratio = (SpreadAgainstPlainRounding(path, 12) + SpreadAgainstPlainRounding(path, 13)) / 2;
    CAPTURE(path);
    CHECK(ratio <= 0.78);
  }
}

TEST_CASE("glyphs that join or get shaped, and stems that are snapped, are not centred") {
  const auto check_unmoved = [](tool::BakeOptions options, FT_Int32 flags, std::u32string_view characters) {
    options.unshaped = true;
    Reference reference(options.font, flags);
    const tool::GlyphSet set = Glyphs(options);
    double rounding = 0;
    for (const char32_t c : characters) {
      const Error error = ErrorAgainst(reference, set, c);
      CHECK(std::abs(error.shift) < 1e-9);
      rounding = std::max(rounding, std::abs(error.advance));
    }
    CHECK(rounding > 0.1);
  };
  check_unmoved(Asking(Noto("Arabic"), "U+0628,U+0640,U+FE92", 12), kLight, U"\u0628\u0640\uFE92");
  check_unmoved(Asking(Noto("Devanagari"), "U+0915,U+092E", 13), kLight, U"\u0915\u092E");
  check_unmoved(Asking(kMono, "U+2500,U+253C", 12), kLight, U"\u2500\u253C");
  check_unmoved(Asking(ProggyTiny(), "97-122", 20), kLight, U"aem");
  tool::BakeOptions snapped = Asking(kSerif, "97-122", 13);
  snapped.raster.hinting = tool::Hinting::Full;
  check_unmoved(snapped, FT_LOAD_DEFAULT, U"aem");
}

TEST_CASE("a narrow space is rounded up, and one of fixed pitch is not") {
  const auto advance = [](const tool::BakeOptions& options, char32_t c) {
    return GlyphOf(Glyphs(options), c).advance.pixels();
  };
  CHECK(advance(Asking(kSerif, "32-160", 13), ' ') == 4);  // It is a quarter of the em.
  CHECK(advance(Asking(kSerif, "32-160", 13), 0xA0) == 4);
  CHECK(advance(Asking(kSerif, "ascii", 12), ' ') == 3);
  CHECK(advance(Asking(kSerif, "ascii", 41), ' ') == 10);
  for (int size = 8; size < 16; ++size) {
    CHECK(advance(Asking(kMono, "ascii", size), ' ') == advance(Asking(kMono, "ascii", size), 'm'));
  }
}

TEST_CASE("a cell that was not given grows until a script face's x is 5 px tall") {
  const std::string script = SystemFont("fonts-joscelyn", "fonts/opentype/joscelyn/Joscelyn-Regular.otf");
  const Baked grown = Bake(OptionsFor(script));
  const auto x_height = [&](int size) { return -Reference(script).Glyph('x', size).ink.front().y; };
  CHECK(x_height(grown.font.info().size) >= 5);
  CHECK(x_height(grown.font.info().size - 1) < 5);
  CHECK_HAS(grown.notes, "256 x 256 needs --cell 16x16");

  const Baked given = Bake(OptionsFor(script, {}, Size{16, 16}));
  CHECK(given.font.pages()[0].bounds() == Rect{0, 0, 256, 256});
  CHECK(!given.notes.contains("--cell"));
}

// Proggy Tiny, whose squares are 128 units wide, with an em of 2,389 units: about 18 2/3 squares.
std::string ProggyWithOddEm(const Scratch& scratch) {
  Bytes font = ReadBytes(ProggyTiny());
  const auto record = std::ranges::search(font, std::string_view("head")).begin();
  const std::size_t units_per_em = (record[9] << 16 | record[10] << 8 | record[11]) + 18;
  font.at(units_per_em) = 2389 >> 8;
  font.at(units_per_em + 1) = 2389 & 0xFF;
  return scratch.Write("odd.ttf", font);
}

TEST_CASE("a pixel font whose em is no whole number of squares gets one pixel a square") {
  const Scratch scratch;
  const std::string odd = ProggyWithOddEm(scratch);
  const Baked baked = Bake(OptionsFor(odd));
  CHECK(baked.font.info().size == 19);
  CHECK(baked.warnings.empty());
  CHECK(SamePixels(baked.font.pages()[0], Bake(OptionsFor(ProggyTiny())).font.pages()[0]));
  for (const auto& [size, original] : {std::pair{19, 16}, {37, 32}, {56, 48}}) {
    const tool::GlyphSet set = Glyphs(Asking(odd, "ascii", size)),
                         expected = Glyphs(Asking(ProggyTiny(), "ascii", original));
    CHECK(set.line_height == expected.line_height);
    CHECK(GlyphOf(set, 'g').advance == GlyphOf(expected, 'g').advance);
    CHECK((GlyphOf(set, 'g').fill.image.pixels == GlyphOf(expected, 'g').fill.image.pixels));
  }
  CHECK_HAS(Bake(OptionsFor(odd, 24)).warnings, "give --size 19, 37 or 56");
}

}  // namespace
}  // namespace fontbake::test
