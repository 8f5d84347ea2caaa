// Fonts with effects or painted colours, through `convert` and `bake`.
#include <cstdlib>
#include <map>

#include <fontbake/load.hpp>
#include <fontbake/save.hpp>

#include "harness.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

struct Easel : Scratch {
  Words Command(const Words& start, const std::string& output, Words more) const {
    more.insert(more.begin(), {"-o", Path(output)});
    more.insert(more.begin(), start.begin(), start.end());
    return more;
  }
  Font Bake(const std::string& output, const Words& more = {}) const {
    Succeed(Command({kSerif, "--size", "16", "--chars", "ascii"}, output, more));
    return Require(LoadFont(Path(output)));
  }
  Font Convert(const std::string& input, const std::string& output, const Words& more = {}) const {
    Succeed(Command({"convert", Path(input)}, output, more));
    return Require(LoadFont(Path(output)));
  }
  template <class Paint>
  std::string Draw(const std::string& name, Size size, Paint paint) const {
    StoredImage picture{size.width, size.height, ColorType::Rgba, {}, {}};
    for (int i = 0; i < size.width * size.height; ++i) {
      const Color color = paint(i % size.width, i / size.width);
      picture.pixels.insert(picture.pixels.end(), {color.r, color.g, color.b, color.a});
    }
    return Write(name, Require(EncodePng(picture)));
  }
};

// How far the letters' coverage is from that of `plain`, as a share of its ink. A .bff's outline moves it by `shift`.
double Unlikeness(const Font& plain, const Font& font, int shift) {
  double error = 0, ink = 0;
  for (const char32_t c : std::u32string_view(U"Hamburgefonstiv-.")) {
    std::map<std::pair<int, int>, int> difference;
    for (const Font* each : {&plain, &font}) {
      const GlyphImage flat = Flatten(*each, *each->Find(c));
      for (int i = 0; i < flat.image.width * flat.image.height; ++i) {
        const int x = i % flat.image.width, y = i / flat.image.width, alpha = flat.image.alpha(x, y);
        const int left = flat.offset.x - (each == &font ? shift : 0), top = flat.offset.y - each->baseline();
        difference[{left + x, top + y}] += each == &font ? alpha : -alpha;
        if (each == &plain) ink += alpha;
      }
    }
    for (const auto& [place, by] : difference) error += std::abs(by);
  }
  return error / ink;
}

Color Green(int /*x*/, int /*y*/) { return {0, 200, 0}; }

}  // namespace

TEST_CASE("a font with effects converts to a grid of its bare letters") {
  const Easel folder;
  const Font plain = folder.Bake("plain.fnt");
  const struct {
    Words effects;
    double most;
  } cases[] = {
      {{"--shadow", "1,1"}, 0.05},
      {{"--shadow", "2,3,3:00000080"}, 0.05},
      {{"--glow", "3:00A0FF"}, 0.05},
      {{"--glow", "3"}, 0.6},  // Colour cannot tell this one from the letters.
      {{"--outline", "1:C00000", "--glow", "4:0000FF"}, 0.1},
      {{"--color", "000000", "--outline", "1:FFFFFF", "--shadow", "2,2"}, 0.1},
      {{"--gradient", "FFF8B0,F05010", "--outline", "2:501008"}, 0.15},
  };
  for (const auto& each : cases) {
    INFO(each.effects[0], " ", each.effects[1]);
    folder.Bake("in.fnt", each.effects);
    CHECK(Unlikeness(plain, folder.Convert("in.fnt", "out.bmp"), 0) < each.most);
  }
  // A shadow in the letters' own colour cannot be taken out, and must not take them with it.
  const Font doubled = folder.Bake("in.fnt", {"--color", "000000", "--shadow", "1,0"});
  CHECK(Unlikeness(doubled, folder.Convert("in.fnt", "out.bmp"), 0) == 0);
  folder.Bake("in.bff", {"--outline", "1"});
  CHECK(Unlikeness(folder.Bake("bare.bff"), folder.Convert("in.bff", "out.bmp"), 1) < 0.3);
}

TEST_CASE("black ink stays black, and a textured letter stays opaque") {
  const Easel folder;
  folder.Write("in.fnt", std::string("common lineHeight=16 base=14\npage id=0 file=p.png\n"
                                     "char id=72 x=0 y=0 width=14 height=14 xadvance=15\n"));
  folder.Draw("p.png", {16, 16}, [](int x, int y) { return Color(0, 0, 0, x < 14 && y < 14 ? 255 : 0); });
  const Font black = folder.Convert("in.fnt", "out.fnt");
  CHECK(Flatten(black, *black.Find('H')).image.color(3, 3) == Color(0, 0, 0));
  ExpectRefusal(
      2, "cannot apply",
      folder.Command({"convert", folder.Path("p.png")}, "x.fnt", {"--in-field", "sdf", "--in-widths", "ink"}));

  folder.Draw("p.png", {16, 16}, [](int x, int y) {
    if (x >= 14 || y >= 14) return Color(0, 0, 0, 0);
    if (x % 13 == 0 || y % 13 == 0) return Color(0, 0, 0);
    return x == 1 ? Color(200, 255, 160) : Color(30, 70 + (x * 7 + y * 3) % 40, 20);
  });
  const Font grid = folder.Convert("in.fnt", "out.bmp");
  CHECK(Flatten(grid, *grid.Find('H')).image.pixels == Bytes(std::size_t{14} * 14, 255));
}

TEST_CASE("inspect gives the whole rectangle of a glyph with a shadow") {
  const Easel folder;
  const Font font = folder.Bake("f.fnt", {"--shadow", "20,0"});
  const std::string json = Succeed({"inspect", folder.Path("f.fnt"), "--json"}).output;
  const std::size_t width = json.find("\"width\":", json.find("\"code_point\": 72,"));
  REQUIRE(width != std::string::npos);
  CHECK(std::stoi(json.substr(width + 8)) == Flatten(font, *font.Find('H')).image.width);
}

TEST_CASE("a distance field is resolved for an output that cannot hold one") {
  const Easel folder;
  const Font plain = folder.Bake("plain.fnt", {"--hinting", "none"});
  folder.Bake("field.fnt", {"--sdf"});
  for (const char* name : {"out.bmp", "out.bff"}) CHECK(Unlikeness(plain, folder.Convert("field.fnt", name), 0) < 0.3);
  CHECK(folder.Convert("field.fnt", "out.fnt").info().distance_range == 8);
}

TEST_CASE("a painted grid keeps its colours and its widths") {
  const Easel folder;
  const Font plain = folder.Bake("art.png", {"--padding", "2"});
  const Page& page = plain.pages()[0];
  const auto paint = [&](Color ground) {
    folder.Draw("art.png", {page.width, page.height}, [&](int x, int y) {
      const bool shadow = x > 0 && y > 0 && page.alpha(x - 1, y - 1) > 99;
      return page.alpha(x, y) > 99 ? Color(255, 200, 0) : shadow ? Color(0, 0, 60) : ground;
    });
  };
  const auto check = [&](const Font& font) {
    CHECK(font.Find('H')->fill.kind == InkKind::Colored);
    CHECK(font.Find('H')->fill.rect.height == plain.Find('H')->fill.rect.height + 1);
    for (const char32_t c : {U' ', U'H', U'm'}) CHECK(font.Find(c)->advance == plain.Find(c)->advance);
  };
  CHECK(folder.Convert("art.png", "white.fnt", {"--strict"}).Find('H')->fill.kind == InkKind::White);
  for (const Color ground : {Color(0, 0, 0, 0), Color(255, 0, 255)}) {
    paint(ground);
    for (const char* name : {"out.fnt", "out.bff"}) check(folder.Convert("art.png", name, {"--strict"}));
  }
  paint({0, 0, 0, 0});
  CHECK(folder.Convert("art.png", "out.fnt", {"--in-channel", "alpha"}).Find('H')->fill.kind == InkKind::White);
  CHECK(folder.Convert("art.png", "out.bmp").Find('H')->fill.rect.height == plain.Find('H')->fill.rect.height);
  paint({255, 255, 255});
  ExpectRefusal(1, "--in-keep-colors", folder.Command({"convert", folder.Path("art.png")}, "out.fnt", {"--strict"}));
  check(folder.Convert("art.png", "out.fnt", {"--in-keep-colors"}));
  ExpectRefusal(2, "cannot apply", folder.Command({"convert", folder.Path("out.fnt")}, "x.fnt", {"--in-keep-colors"}));
}

TEST_CASE("an option takes effect, or says that it cannot") {
  const Easel folder;
  folder.Draw("black.png", {8, 8}, [](int x, int y) { return Color(0, 0, 0, x == 3 && y == 3 ? 255 : 0); });
  const Font red = folder.Convert("black.png", "red.fnt", {"--in-cell", "8x8", "--in-first", "A", "--color", "FF0000"});
  CHECK(Flatten(red, *red.Find('A')).image.color(0, 0) == Color(255, 0, 0));

  ExpectRefusal(2, "--gamma cannot apply", folder.Command({kSerif}, "f.bmp", {"--no-smoothing", "--gamma", "2"}));
  ExpectRefusal(2, "--allow-missing cannot apply", folder.Command({kSerif}, "f.bmp", {"--allow-missing"}));
  folder.Bake("soft.bmp", {"--gamma", "2", "--strict"});
  folder.Bake("hard.bmp", {"--no-smoothing"});
  ExpectRefusal(1, "--gamma changes nothing",
                folder.Command({"convert", folder.Path("hard.bmp")}, "f.bmp", {"--gamma", "2", "--strict"}));
}

TEST_CASE("an icon that scales to nothing is reported, under any effect") {
  const Easel folder;
  const std::string icon = folder.Draw("faint.png", {200, 200},
                                       [](int x, int y) { return Color(9, 99, 9, x == y && x % 199 == 0 ? 1 : 0); });
  for (const char* name : {"f.fnt", "f.bmp"}) {
    const Words words = folder.Command({kSerif, "--size", "16"}, name, {"--icon", "@=" + icon, "--outline", "1"});
    CHECK(Has(Succeed(words).messages, "too faint"));
  }
}

TEST_CASE("convert leaves pictures upright, but not coloured letters") {
  const Easel folder;
  const Font in = folder.Bake("in.fnt", {"--icon", "@=" + folder.Draw("icon.png", {9, 9}, Green), "--chars", "U+263A"});
  const auto width = [](const Font& font, char32_t c) { return font.Find(c)->fill.rect.width; };
  const Font out = folder.Convert("in.fnt", "out.fnt", {"--bold", "--italic"});
  for (const char32_t c : {U'@', U'☺'}) CHECK(width(out, c) == width(in, c));
  CHECK(width(out, 'H') > width(in, 'H'));
  folder.Bake("red.fnt", {"--color", "FF0000"});
  CHECK(width(folder.Convert("red.fnt", "out.fnt", {"--bold", "--italic"}), 'H') == width(out, 'H'));
}

TEST_CASE("--fixed gives a .fnt's wide glyphs several cells, and its marks none") {
  const Easel folder;
  const std::string icon = "U+E000=" + folder.Draw("wide.png", {28, 9}, Green);
  const Font font = folder.Bake("f.fnt", {"--fixed", "--chars", "U+0301", "--icon", icon});
  CHECK(font.Find('i')->advance == font.pitch());
  CHECK(font.Find(0xE000)->advance == 2 * font.pitch());
  CHECK(font.Find(0x301)->advance == 0);
}

TEST_CASE("a .fnt keeps its code page, or warns that it cannot") {
  const Easel folder;
  folder.Bake("ru.bmp", {"--codepage", "cp1251", "--chars", "U+0416"});
  for (const char* encoding : {"text", "xml", "binary", "json"}) {
    folder.Convert("ru.bmp", "ru.fnt", {"--fnt", encoding, "--strict"});
    CHECK(folder.Convert("ru.fnt", "back.bmp", {"--strict"}).Find(U'Ж') != nullptr);
  }
  const std::string names = CodePage::AllNames() + ", ";
  for (std::size_t at = 0; at < names.size(); at = names.find(", ", at) + 2) {
    const std::string name = names.substr(at, names.find(", ", at) - at);
    const Words words =
        folder.Command({kSerif, "--size", "9", "--chars", "65"}, "f.fnt", {"--fnt", "binary", "--codepage", name});
    const bool warned = Has(Succeed(words).messages, "cannot record");
    CHECK_MESSAGE(warned == (Require(LoadFont(folder.Path("f.fnt"))).info().code_page.name() != name), name);
  }
}

}  // namespace fontbake::test
