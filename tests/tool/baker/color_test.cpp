// Colour emoji and icons.
#include <algorithm>
#include <cmath>
#include <map>

#include <fontbake/save.hpp>

#include "reference.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/system_fonts.hpp"

namespace fontbake::test {
namespace {

using Tables = std::map<std::string, Bytes>;

Bytes Words(std::initializer_list<std::size_t> words) {
  Bytes bytes;
  for (const std::size_t word : words) bytes.insert(bytes.end(), {std::uint8_t(word >> 8), std::uint8_t(word)});
  return bytes;
}

// Liberation Serif, with these tables added or replaced.
Bytes SerifWith(Tables tables) {
  const Bytes serif = ReadBytes(kSerif);
  const auto number = [&](std::size_t at) { return serif[at + 1] << 16 | serif[at + 2] << 8 | serif[at + 3]; };
  for (int record = 12; record < 12 + 16 * serif[5]; record += 16) {
    const auto first = serif.begin() + number(record + 8);
    tables.emplace(std::string(&serif[record], &serif[record + 4]), Bytes(first, first + number(record + 12)));
  }
  Bytes file = Words({1, 0, tables.size(), 0, 0, 0}), body;
  for (const auto& [tag, table] : tables) {
    const std::size_t at = 12 + 16 * tables.size() + body.size();
    std::ranges::copy(tag, std::back_inserter(file));
    std::ranges::copy(Words({0, 0, at >> 16, at, table.size() >> 16, table.size()}), std::back_inserter(file));
    std::ranges::copy(table, std::back_inserter(body));
    body.resize((body.size() + 3) / 4 * 4);
  }
  std::ranges::copy(body, std::back_inserter(file));
  return file;
}

std::size_t SerifGlyph(char32_t c) { return FT_Get_Char_Index(Reference(kSerif).face(), c); }
Bytes RedAndBlue() { return Words({0, 2, 1, 2, 0, 14, 0, 0x0000, 0xFFFF, 0xFF00, 0x00FF}); }

tool::BakeOptions InColor(const std::string& path, const std::string& chars, int size) {
  tool::BakeOptions options = Asking(path, chars, size);
  options.channels = tool::Channels::Rgba;
  return options;
}

// Two colours side by side, inside a transparent green border.
Bytes IconFile(int side, Color left, Color right) {
  StoredImage picture{side + 2, side + 2, ColorType::Rgba, {}, {}};
  for (int y = -1; y <= side; ++y) {
    for (int x = -1; x <= side; ++x) {
      const bool border = std::min(x, y) < 0 || std::max(x, y) == side;
      const Color c = border ? Color(0, 255, 0, 0) : x < side / 2 ? left : right;
      picture.pixels.insert(picture.pixels.end(), {c.r, c.g, c.b, c.a});
    }
  }
  return tool::ValueOrThrow(EncodePng(picture));
}

}  // namespace

TEST_CASE("an emoji's pixels are the means of FreeType's premultiplied ones") {
  constexpr int kSize = 24, kStrike = 109;
  auto options = InColor(kSerif, "65,U+1F600", kSize);
  options.fallbacks = {NotoColorEmoji()};
  const tool::GlyphSet set = Glyphs(options);
  const tool::LooseGlyph& emoji = GlyphOf(set, 0x1F600);
  CHECK(GlyphOf(set, 'A').fill.image.kind == PixelKind::Coverage);
  REQUIRE(emoji.fill.image.kind == PixelKind::Rgba);
  CHECK(emoji.advance == 30);

  Reference reference(NotoColorEmoji(), FT_LOAD_COLOR);
  const FT_GlyphSlotRec& slot = *reference.Load(0x1F600, kStrike);
  const auto shared = [](int small, int large) {
    return std::max(0, std::min((small + 1) * kStrike, (large + 1) * kSize) - std::max(small * kStrike, large * kSize));
  };
  double worst = 0;
  for (int y = 0; y < emoji.fill.image.height; ++y) {
    for (int x = 0; x < emoji.fill.image.width; ++x) {
      double sums[4] = {};
      for (int v = 0; v < static_cast<int>(slot.bitmap.rows); ++v) {
        const int rows = shared(emoji.fill.offset.y + y, v - slot.bitmap_top);
        for (int u = 0; rows > 0 && u < static_cast<int>(slot.bitmap.width); ++u) {
          const double share = 1.0 * rows * shared(emoji.fill.offset.x + x, u + slot.bitmap_left) / kStrike / kStrike;
          for (int i = 0; i < 4; ++i) sums[i] += share * slot.bitmap.buffer[v * slot.bitmap.pitch + 4 * u + i];
        }
      }
      const Color c = emoji.fill.image.color(x, y);
      worst = std::max({worst, std::abs(c.b * c.a / 255.0 - sums[0]), std::abs(c.g * c.a / 255.0 - sums[1]),
                        std::abs(c.r * c.a / 255.0 - sums[2]), std::abs(c.a - sums[3])});
    }
  }
  CHECK(worst < 1.5);

  options.effects.bold = options.effects.italic = true;
  CHECK((GlyphOf(Glyphs(options), 0x1F600).fill.image.pixels == emoji.fill.image.pixels));
  options.channels = tool::Channels::Coverage;
  CHECK_HAS(RefusalOf(options), "is in colour, and this output has one channel");
}

TEST_CASE("bold and italic leave emoji alone, of whatever font") {
  for (const std::string& font : {NotoColorEmoji(), DejaVuSans()}) {
    auto options = InColor(font, "U+1F600", 24);
    const tool::LooseGlyph plain = GlyphOf(Glyphs(options), 0x1F600);
    options.effects.bold = options.effects.italic = true;
    const tool::LooseGlyph styled = GlyphOf(Glyphs(options), 0x1F600);
    CHECK(styled.advance == plain.advance);
    CHECK((styled.fill.image.pixels == plain.fill.image.pixels));
  }
}

TEST_CASE("COLR layers keep their colours, and one channel gets the plain outline") {
  const Scratch scratch;
  const Bytes colr = Words({0, 1, 0, 14, 0, 20, 2, SerifGlyph('A'), 0, 2, SerifGlyph('O'), 0, SerifGlyph('_'), 1});
  auto options = InColor(scratch.Write("colr.ttf", SerifWith({{"COLR", colr}, {"CPAL", RedAndBlue()}})), "65", 40);
  const GlyphImage layered = GlyphOf(Glyphs(options), 'A').fill;
  REQUIRE(layered.image.kind == PixelKind::Rgba);
  Reference reference(kSerif, FT_LOAD_NO_HINTING | FT_LOAD_COLOR);
  for (const char c : {'O', '_'}) {
    int wrong = 0;
    for (const InkPixel& p : reference.Glyph(c, 40).ink) {
      const Color expected = c == 'O' ? Color(255, 0, 0, p.value) : Color(0, 0, 255, p.value);
      wrong += layered.image.color(p.x - layered.offset.x, p.y - layered.offset.y) == expected ? 0 : 1;
    }
    CHECK(wrong == 0);
  }
  options.channels = tool::Channels::Coverage;
  CHECK((GlyphOf(Glyphs(options), 'A').fill.image.pixels ==
         GlyphOf(Glyphs(Asking(kSerif, "65", 40)), 'A').fill.image.pixels));
}

TEST_CASE("a glyph that is only COLR version 1 or SVG is refused") {
  const Scratch scratch;
  const Bytes no_outlines(16000);
  const std::size_t a = SerifGlyph('A');
  const Bytes colr =
      Words({1, 0, 0, 0, 0, 0, 0, 0, 34, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, a, 0, 10, 0x0200, 0x0040, 0, 0, 0, 0});
  const Bytes v1 = SerifWith({{"COLR", colr}, {"CPAL", RedAndBlue()}, {"loca", no_outlines}});
  CHECK_HAS(RefusalOf(InColor(scratch.Write("v1.ttf", v1), "65", 20)), "has A only as COLR version 1");
  const Bytes svg = Words({0, 0, 10, 0, 0, 1, a, a, 0, 14, 0, 6, 0x3C73, 0x7667, 0x2F3E});
  const Bytes drawn = SerifWith({{"SVG ", svg}, {"loca", no_outlines}});
  CHECK_HAS(RefusalOf(InColor(scratch.Write("svg.ttf", drawn), "65", 20)), "has A only as SVG");
}

TEST_CASE("icons can stand on the baseline, shrink only to fit, and replace glyphs") {
  const Scratch scratch;
  const std::string small = scratch.Write("a=b.png", IconFile(10, {255, 0, 0}, {0, 0, 255}));
  const std::string large = scratch.Write("large.png", IconFile(100, {255, 0, 0}, {255, 0, 0, 10}));
  auto options = InColor(kSerif, "", 32);
  options.chars_from = {scratch.Write("text.txt", std::string_view("Press \uE000"))};
  options.icons = {"U+E000=" + small, "V=" + large, "==" + small, "€=" + small};
  for (std::string& icon : options.icons) icon += "#align=baseline";
  CHECK(tool::IconPaths(options).size() == 4);
  const tool::GlyphSet set = Glyphs(options);
  for (const char32_t c : std::u32string_view(U"\uE000=€")) {
    CHECK((GlyphOf(set, c).fill.rect() == Rect{2, -10, 10, 10}));
    CHECK(GlyphOf(set, c).advance == 14);
    CHECK((GlyphOf(set, c).fill.image.color(9, 0) == Color(0, 0, 255)));
  }
  const GlyphImage& shrunk = GlyphOf(set, 'V').fill;
  CHECK((shrunk.rect() == Rect{2, -set.baseline, set.baseline, set.baseline}));
  CHECK((shrunk.image.color(set.baseline - 1, 0) == Color(255, 0, 0, 10)));
  CHECK(
      std::ranges::none_of(PairsOf(set), [](const auto& p) { return p.first.first == 'V' || p.first.second == 'V'; }));
}

TEST_CASE("a grey icon is not tinted, unless the output has one channel") {
  const Scratch scratch;
  auto options = InColor(kSerif, "65", 16);
  options.icons = {"@=" + scratch.Write("white.png", IconFile(8, {}, {}))};
  CHECK(Bake(options).font.Find('@')->fill.kind == InkKind::Colored);
  options.channels = tool::Channels::Coverage;
  options.size.reset();
  const Baked baked = Bake(options);
  CHECK(baked.font.pages()[0].kind == PixelKind::Coverage);
  CHECK_HAS(baked.warnings, "@ will have the text's colour");
}

TEST_CASE("bad icons are refused") {
  const Scratch scratch;
  const std::string icon = scratch.Write("icon.png", IconFile(8, {255, 0, 0}, {}));
  const auto error = [](std::vector<std::string> icons) {
    auto options = OptionsFor(kSerif);
    options.icons = std::move(icons);
    return ErrorOf(options);
  };
  for (const char* bad : {"", "a.png", "A=", "AB=a.png", "U+=a.png", "U+110000=a.png", "U+FFFFFFFFF=a.png"}) {
    CHECK_HAS(error({bad}), "is not like U+E000=");
  }
  CHECK_HAS(error({"U+000A=" + icon}), "never shows U+000A");
  CHECK_HAS(error({"A=" + icon, "U+41=b.png"}), "usage: --icon gives U+0041 both");
  CHECK_HAS(error({"U+E000=" + icon}), "has no cell");
  CHECK_HAS(error({"A=" + icon}), "icon.png: A is in colour");
  CHECK_HAS(error({"A=" + scratch.Path("absent.png")}), "absent.png");
  CHECK_HAS(error({"A=" + scratch.Write("text.png", std::string_view("text"))}), "text.png: ");
  CHECK_HAS(error({"A=" + scratch.Write("clear.png", IconFile(2, {0, 0, 0, 0}, {0, 0, 0, 0}))}), "transparent");
}

}  // namespace fontbake::test
