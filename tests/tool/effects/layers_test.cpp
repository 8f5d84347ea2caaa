// Textures, gradient stops, inner shadows and several outlines.
#include <cmath>

#include "effects/effects.hpp"
#include "effects/gradient.hpp"
#include "preview/canvas.hpp"
#include "tests/tool/effects/looks.hpp"

namespace fontbake::test {
namespace {

constexpr Color kWhite, kBlack{0, 0, 0}, kRed{255, 0, 0}, kGreen{0, 255, 0}, kBlue{0, 0, 255};

std::string WriteTexture(const Scratch& scratch, int width, const std::vector<Color>& colors) {
  StoredImage tile{width, static_cast<int>(colors.size()) / width, ColorType::Rgba, {}, {}};
  for (const Color color : colors) tile.pixels.insert(tile.pixels.end(), {color.r, color.g, color.b, color.a});
  return scratch.Write("tile.png", tool::ValueOrThrow(EncodePng(tile)));
}

int CountDrawn(const Font& font, const char* text, Color color) {
  tool::Canvas canvas({200, 70}, {9, 9, 9});
  canvas.Write(font, {20, 8}, text, {});
  int count = 0;
  for (int i = 0; i < 200 * 70; ++i) count += canvas.picture().color(i % 200, i / 200) == color ? 1 : 0;
  return count;
}

TEST_CASE("a texture is tiled from the pen on the baseline, and multiplies the colour") {
  const Scratch scratch;
  const std::vector<Color> tile{kRed, kGreen, kBlue, kWhite, {100, 100, 100}, {0, 0, 0, 0}};
  const Color seen[] = {kRed, {0, 128, 0}, kBlue, {255, 128, 255}, {100, 50, 100}, {255, 128, 255}};
  const Font bare = Baked({}), font = Baked({"--texture", WriteTexture(scratch, 3, tile), "--color", "FF80FF"});
  for (const char32_t c : std::u32string(U"Hj")) {
    const Look look = LookOf(font, c), shape = LookOf(bare, c);
    REQUIRE(look.size() == shape.size());
    for (const auto& [at, color] : shape) {
      Color expected = seen[(at.second + 60) % 2 * 3 + (at.first + 60) % 3];
      expected.a = color.a;
      REQUIRE(look.at(at) == expected);
    }
  }
}

TEST_CASE("a texture is an input of a manifest, and an entry's outlines replace the defaults'") {
  const Scratch scratch;
  scratch.Write("serif.ttf", ReadBytes(kSerif));
  const std::string manifest = scratch.Write("fonts.json", R"({
    "defaults": {"font": "serif.ttf", "size": 32, "chars": "65-72", "outline": "3:000000", "texture": "tile.png"},
    "fonts": [{"output": "one.fbf"}, {"output": "two.fbf", "outline": ["1:000000", "1:00FF00"]}]})");
  const auto load = [&](const char* name) { return tool::ValueOrThrow(LoadFont(scratch.Path(name))); };
  for (const Color color : {kRed, kBlue}) {
    WriteTexture(scratch, 1, {color});
    Succeed({"build", manifest});
    CHECK(Count(LookOf(load("one.fbf"), 'H'), color) > 20);
  }
  CHECK(load("one.fbf").info().outline == 3);
  CHECK(load("two.fbf").info().outline == 2);

  Baked({"--texture", scratch.Path("tile.png"), "--depfile", scratch.Path("a.d")});
  const Bytes rule = scratch.Read("a.d");
  CHECK(Has({rule.begin(), rule.end()}, "tile.png"));
}

TEST_CASE("gradient stops lie where they are put, and the others evenly between") {
  const std::vector<tool::GradientStop> stops{{kBlack, 20}, {kRed}, {kWhite, 60}, {kBlue, 60}, {kBlack}};
  const auto at = [&](int row) { return tool::GradientAt(stops, row, 100); };
  CHECK(at(-5) == kBlack);
  CHECK(at(20) == kBlack);
  CHECK(at(30) == Color(128, 0, 0));
  CHECK(at(40) == kRed);
  CHECK(at(59) == Color(255, 242, 242));
  CHECK(at(60) == kBlue);
  CHECK(at(80) == Color(0, 0, 128));
  CHECK(at(120) == kBlack);

  const Look halves = LookOf(Baked({"--no-smoothing", "--gradient", "FF0000@50,0000FF@50%"}), 'H');
  CHECK(Count(halves, kRed) + Count(halves, kBlue) == std::ssize(halves));
  CHECK(std::abs(Count(halves, kRed) - Count(halves, kBlue)) < std::ssize(halves) / 4);
}

TEST_CASE("inner shadows make a bevel with hard edges on pixel art") {
  const Look look = LookOf(FromSheet(kWhite, {"--inner-shadow", "1,0:FF0000", "--inner-shadow", "0,-1"}), 'A');
  REQUIRE(look.size() == 12);
  const auto [left, top] = look.begin()->first;
  for (const auto& pixel : look) {
    const auto [x, y] = pixel.first;
    CHECK(pixel.second == (y == top + 5 ? kBlack : x == left ? kRed : kWhite));
  }
}

TEST_CASE("an inner shadow keeps the letter's shape, and fades over its blur") {
  const Words large{kSerif, "--size", "200", "--chars", "73"};
  const Look shape = LookOf(Made(Scratch(), "a.fbf", large), 'I');
  const Look look = LookOf(Made(Scratch(), "a.fbf", large, {"--inner-shadow", "0,0,4"}), 'I');
  REQUIRE(look.size() == shape.size());
  std::vector<int> across;
  for (const auto& [at, color] : look) {
    REQUIRE(color.a == shape.at(at).a);
    if (at.second == -60 && color.a == 255) across.push_back(color.r);
  }
  CHECK(across.front() < 220);
  CHECK(std::is_sorted(across.begin(), across.begin() + 6));
  CHECK(across[5] == 255);
}

TEST_CASE("an inner shadow leaves no seam where Arabic letters join") {
  const Words arabic{
      "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "--size", "64", "--chars", "U+0640,U+FE92", "--unshaped"};
  const Font font =
      Made(Scratch(), "a.fbf", arabic, {"--inner-shadow", "3,0,1:FF0000", "--inner-shadow", "-3,0:FF0000"});
  const Look tatweel = LookOf(font, 0x640);
  CHECK(Count(tatweel, kWhite) > 50);
  for (const auto& [at, color] : tatweel) {
    if (color.a == 255) CHECK(color == tatweel.at({10, at.second}));
  }
  CHECK(Count(LookOf(font, 0xFE92), kRed) > 10);
}

TEST_CASE("two outlines reach as far as FreeType's stroke of their sum") {
  const Font two = Baked({"--outline", "1.5:FF0000", "--outline", "2.5:0000FF"}),
             one = Baked({"--outline", "4:0000FF"});
  for (const char32_t c : std::u32string(U"HOs.")) {
    CHECK(InkOf(LookOf(two, c)) == doctest::Approx(InkOf(LookOf(one, c))).epsilon(0.03));
  }
}

TEST_CASE("each outline of pixel art is hard, and goes round the last") {
  const Look look = LookOf(FromSheet(kWhite, {"--outline", "1:FF0000", "--outline", "0.5:0000FF"}), 'A');
  std::map<std::uint32_t, int> counts;
  for (const auto& [at, color] : look) {
    REQUIRE(color.a >= 254);
    ++counts[color.argb() & 0xFFFFFF];
  }
  CHECK(counts == std::map<std::uint32_t, int>{{0xFFFFFF, 12}, {0xFF0000, 4 * 8 - 12}, {0x0000FF, 6 * 10 - 4 * 8}});
}

TEST_CASE("no second outline covers a neighbour's first, and no outline covers a letter") {
  for (const char* name : {"a.fbf", "a.fnt"}) {
    const Font one = Baked({"--outline", "2:FF0000"}, name);
    const Font two = Baked({"--outline", "2:FF0000", "--outline", "4:0000FF"}, name);
    const auto solid_red = [](const Font& font) {
      tool::Canvas canvas({200, 70}, kBlue);
      canvas.Write(font, {20, 40 - font.baseline()}, "HOMO", {});
      int count = 0;
      for (int i = 0; i < 200 * 70; ++i) count += canvas.picture().color(i % 200, i / 200).b < 8 ? 1 : 0;
      return count;
    };
    CHECK(solid_red(one) > 500);
    CHECK(solid_red(two) == doctest::Approx(solid_red(one)).epsilon(0.01));
    CHECK(CountDrawn(two, "HOMO", kWhite) == CountDrawn(Baked({}), "HOMO", kWhite));
  }
}

TEST_CASE("a .fbf with two outlines converts to a grid of its letters alone") {
  const Scratch scratch;
  const auto as_grid = [&](const Words& effects) {
    Made(scratch, "a.fbf", {kSerif, "--size", "48", "--chars", "32-126", "--color", "FFC020"}, effects);
    return Made(Scratch(), "a.bmp", {"convert", scratch.Path("a.fbf")});
  };
  const Font one = as_grid({"--outline", "2:FFFFFF"}), two = as_grid({"--outline", "2:FFFFFF", "--outline", "2"});
  for (const char32_t c : std::u32string(U"HOg")) {
    CHECK(InkOf(LookOf(two, c)) == doctest::Approx(InkOf(LookOf(one, c))).epsilon(0.05));
  }
}

TEST_CASE("scaled effects add exactly that many times the room") {
  tool::EffectOptions effects{.outlines = {{0.5}, {1.25}}, .bold = true, .letter_spacing = 1};
  effects.shadow = tool::Shadow{{1, 2}, 1, {}};
  const auto measure = [&](int factor) {
    tool::GlyphSet set{{}, 17 * factor, 13 * factor, {{.advance = 9 * factor, .fill = {}}}};
    tool::ApplyEffects(tool::ScaleEffects(effects, factor), tool::Channels::Rgba, tool::Workers(1), set);
    return std::vector{set.line_height, set.baseline, set.glyphs[0].advance.pixels()};
  };
  CHECK(measure(1) == std::vector{25, 16, 11});
  CHECK(measure(3) == std::vector{75, 48, 33});
}

TEST_CASE("layers that cannot apply are refused, with the cause") {
  const Scratch scratch;
  const auto refuse = [&](int status, const char* cause, const char* name, Words words) {
    words.insert(words.begin(), {"bake", kSerif, "--size", "16", "-o", scratch.Path(name)});
    ExpectRefusal(status, cause, words);
  };
  refuse(2, "--texture is for .bff", "a.bmp", {"--texture", "tile.png"});
  refuse(2, "--inner-shadow is for .bff", "a.png", {"--inner-shadow", "1,1"});
  refuse(2, "a second --outline", "a.bmp", {"--outline", "1", "--outline", "1"});
  refuse(2, "--texture cannot apply to a distance field", "a.fnt", {"--sdf", "--texture", "tile.png"});
  refuse(2, "--inner-shadow cannot apply to a distance field", "a.fnt", {"--sdf", "--inner-shadow", "1,1"});
  refuse(2, "32 pixels wide together", "a.fnt", {"--outline", "20", "--outline", "13"});
  refuse(2, "0000FF@20 lies above", "a.fnt", {"--gradient", "FF0000@60,00FF00,0000FF@20"});
  refuse(2, "from 0 to 100", "a.fnt", {"--gradient", "FF0000,0000FF@101"});
  refuse(1, "absent.png", "a.fnt", {"--texture", scratch.Path("absent.png")});
  refuse(1, "LiberationSerif-Regular.ttf: ", "a.fnt", {"--texture", kSerif});
  CHECK(scratch.Names().empty());
}

}  // namespace
}  // namespace fontbake::test
