// Distance fields through `bake` and `preview`: options, spacing against hb-shape, pages, pictures and zoom.
#include <algorithm>
#include <cmath>
#include <fstream>

#include <fontbake/load.hpp>
#include <fontbake/save.hpp>

#include "base/strings.hpp"
#include "tests/support/test_fonts.hpp"
#include "tests/tool/manifest/project.hpp"

namespace fontbake::test {
namespace {

using tool::Concat;

constexpr const char* kType1 = "/usr/share/fonts/type1/urw-base35/NimbusRoman-Regular.t1";
constexpr const char* kArabic = "/usr/share/fonts/truetype/noto/NotoSansArabic-Regular.ttf";

struct Fields : Scratch {
  Words Command(const std::string& name, Words words, const std::string& font = kSerif) const {
    words.insert(words.begin(), {font, "-o", Path(name)});
    if (std::ranges::count(words, "--size") == 0) words.insert(words.end(), {"--size", "32"});
    if (std::ranges::count(words, "--chars") == 0) words.insert(words.end(), {"--chars", "32-128"});
    return words;
  }
  Font Load(const std::string& name) const { return Require(LoadFont(Path(name))); }
  Font Bake(const std::string& name, const Words& words, const std::string& font = kSerif) const {
    Succeed(Command(name, words, font));
    return Load(name);
  }
  StoredImage Preview(const std::string& name, Words words) const {
    words.insert(words.begin(), {"preview", Path(name), "-o", Path("a.preview.png")});
    Succeed(words);
    return Require(DecodeImage(Read("a.preview.png")));
  }
  // The value for --icon that makes @ a red square.
  std::string RedIcon() const {
    StoredImage icon{12, 12, ColorType::Rgba, {}, {}};
    for (int i = 0; i < 12 * 12; ++i) icon.pixels.insert(icon.pixels.end(), {255, 0, 0, 255});
    return Concat("@=", Write("icon.png", Require(EncodePng(icon))));
  }
};

const Page& PageOf(const Font& font, char32_t c) { return font.pages()[font.Find(c)->fill.page]; }

int SumOf(const StoredImage& picture, std::uint8_t Color::* channel) {
  int sum = 0;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) sum += picture.color(x, y).*channel;
  }
  return sum;
}

// Where the picture is more than half green, as a rectangle and pixel by pixel.
struct Shape {
  explicit Shape(const StoredImage& picture) : image(Image::Blank(picture.width, picture.height)) {
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) *image.at(x, y) = picture.color(x, y).g >= 128 ? 255 : 0;
    }
    box = InkBounds(image, image.bounds());
  }
  bool at(int x, int y) const { return image.alpha(box.x + x, box.y + y) != 0; }

  Image image;
  Rect box;
};

// The share of the true ink that differs, at the best shift of up to a pixel.
double WrongShare(const Shape& shape, const Shape& truth) {
  REQUIRE(std::abs(shape.box.width - truth.box.width) <= 3);
  REQUIRE(std::abs(shape.box.height - truth.box.height) <= 3);
  double least = 1;
  for (int shift = 0; shift < 9; ++shift) {
    double wrong = 0, ink = 0;
    for (int y = -2; y < truth.box.height + 2; ++y) {
      for (int x = -2; x < truth.box.width + 2; ++x) {
        ink += truth.at(x, y) ? 1 : 0;
        wrong += shape.at(x + shift % 3 - 1, y + shift / 3 - 1) != truth.at(x, y) ? 1 : 0;
      }
    }
    least = std::min(least, wrong / ink);
  }
  return least;
}

TEST_CASE("field bake: the kind and the range come in any order, and two kinds are an error") {
  const Fields folder;
  for (const auto& [option, kind] :
       {std::pair{"--sdf", PageKind::Sdf}, {"--msdf", PageKind::Msdf}, {"--mtsdf", PageKind::Mtsdf}}) {
    const Font usual = folder.Bake("a.fbf", {option, "--chars", "65"});
    CHECK(PageOf(usual, 'A').holds == kind);
    CHECK(usual.info().distance_range == 8);
    const Font narrow = folder.Bake("b.fbf", {option, "--sdf-range", "2", "--chars", "65"});
    CHECK(PageOf(narrow, 'A').holds == kind);
    CHECK(narrow.info().distance_range == 2);
    folder.Bake("c.fbf", {"--sdf-range", "2", option, "--chars", "65"});
    CHECK((folder.Read("b.fbf") == folder.Read("c.fbf")));
  }
  CHECK(PageOf(folder.Bake("a.fbf", {"--sdf-range", "4"}), 'A').holds == PageKind::Sdf);
  ExpectRefusal(2, "give only one of them", folder.Command("a.fbf", {"--msdf", "--sdf"}));
  ExpectRefusal(2, "Style::outline_width", folder.Command("a.fbf", {"--msdf", "--outline", "1"}));
  ExpectRefusal(2, "Style::shadow_color", folder.Command("a.fbf", {"--mtsdf", "--shadow", "1,1"}));
  ExpectRefusal(2, "--msdf is for", folder.Command("a.bmp", {"--msdf"}));
}

TEST_CASE("field bake: a manifest entry's kind replaces the default kind") {
  const Project project(R"({"defaults": {"font": "Serif.ttf", "size": 16, "chars": "65", "msdf": true, "sdf-range": 4},
                            "fonts": [{"output": "a.fbf"}, {"output": "b.fbf", "mtsdf": true}]})");
  Succeed(project.Command({"--previews"}));
  CHECK(PageOf(Require(LoadFont(project.Path("a.fbf"))), 'A').holds == PageKind::Msdf);
  CHECK(PageOf(Require(LoadFont(project.Path("b.fbf"))), 'A').holds == PageKind::Mtsdf);
  CHECK(project.Exists("b.preview.png"));
}

#ifndef _WIN32
TEST_CASE("field bake: each step of the pen is hb-shape's, to a 64th of a pixel") {
  const Fields folder;
  const std::string text = "AVATAR, To Wave. Yo r. 11 LT (f)";
  // At 64 times the size, hb-shape counts 64ths of the baked pixels.
  const std::string command = Concat("hb-shape --no-glyph-names --font-size=", 64 * 13, " --features=-liga '", kSerif,
                                     "' '", text, "' -o '", folder.Path("shaped.txt"), "'");
  REQUIRE_MESSAGE(std::system(command.c_str()) == 0, "install libharfbuzz-bin");
  std::string shaped;
  std::getline(std::ifstream(folder.Path("shaped.txt")), shaped);
  const Font font = folder.Bake("a.fbf", {"--msdf", "--size", "13"});
  std::size_t at = 0, small_pairs = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    at = shaped.find('+', at) + 1;
    const Length kerning = font.GlyphKerning(font.IdOf(text[i]), font.IdOf(text.c_str()[i + 1]));
    CHECK(std::abs(font.Find(text[i])->advance.in_64ths() + kerning.in_64ths() - std::stoi(shaped.substr(at))) <= 1);
    small_pairs += kerning != 0 && kerning.pixels() == 0 ? 1 : 0;
  }
  CHECK(small_pairs > 0);
}
#endif

TEST_CASE("field bake: bold, spacing and fixed pitch keep the fractions") {
  const Fields folder;
  const auto advance = [&](const Words& words, char32_t c) {
    return folder.Bake("a.fbf", words).Find(c)->advance.in_64ths();
  };
  const int plain = advance({"--msdf"}, 'W');
  REQUIRE(plain % 64 != 0);
  CHECK(advance({"--msdf", "--bold"}, 'W') == plain + 64);
  CHECK(advance({"--msdf", "--fixed"}, 'i') == plain);
  CHECK(advance({"--msdf", "--letter-spacing", "3", "--line-height", "50"}, 'W') == plain + 3 * 64);
  CHECK(folder.Load("a.fbf").line_height() == 50);
}

TEST_CASE("field bake: JSON of both kinds gets the fractions that a .fbf gets") {
  const Fields folder;
  const Font exact = folder.Bake("a.fbf", {"--msdf", "--size", "13"});
  for (const char* encoding : {"json", "atlas"}) {
    const Font font = folder.Bake(Concat(encoding, ".json"), {"--msdf", "--size", "13", "--fnt", encoding});
    CHECK(font.Find('W')->advance == exact.Find('W')->advance);
    CHECK(std::ranges::equal(font.kerning(), exact.kerning(), {}, &KerningPair::amount, &KerningPair::amount));
    ExpectRefusal(1, "give a .fbf output",
                  folder.Command("b.json", {"--msdf", "--fnt", encoding, "--icon", folder.RedIcon()}));
  }
}

TEST_CASE("field bake: an output of whole numbers has the nearest ones, and no empty pairs") {
  const Fields folder;
  const Font exact = folder.Bake("a.fbf", {"--msdf"}), whole = folder.Bake("a.fnt", {"--msdf"});
  for (const Character& c : exact.characters())
    CHECK(whole.Find(c.code_point)->advance == exact.glyphs()[c.glyph].advance.pixels());
  const Font plain = folder.Bake("plain.fnt", {});
  REQUIRE(whole.kerning().size() == plain.kerning().size());
  CHECK(std::ranges::equal(whole.kerning(), plain.kerning(), {}, &KerningPair::amount, &KerningPair::amount));
}

TEST_CASE("field bake: a Type 1 font's kerning is its AFM's") {
  // The AFM has "KPX A V -128", in thousandths of an em.
  const Font font = Fields().Bake("a.fbf", {"--msdf", "--chars", "65,86"}, kType1);
  CHECK(font.GlyphKerning(font.IdOf('A'), font.IdOf('V')).in_64ths() == std::lround(-128 * 32 * 64 / 1000.0));
}

TEST_CASE("field bake: glyphs have black between them, even with no spacing, and an MSDF page is opaque") {
  const Fields folder;
  for (const PageKind kind : {PageKind::Msdf, PageKind::Mtsdf}) {
    const Font font =
        folder.Bake("a.fbf", {kind == PageKind::Msdf ? "--msdf" : "--mtsdf", "--spacing", "0", "--size", "12"});
    REQUIRE(font.pages().size() == 1);
    const Page& page = font.pages()[0];
    std::vector<bool> used(page.pixels.size() / 4);
    int touching = 0, wrong = 0;
    for (const Glyph& glyph : font.glyphs()) {
      const Rect box = glyph.fill.rect, round{box.x - 1, box.y - 1, box.width + 2, box.height + 2};
      if (box.empty()) continue;
      for (const Glyph& other : font.glyphs())
        touching += !(other.fill.rect == box) && !Intersect(other.fill.rect, round).empty() ? 1 : 0;
      for (int y = box.y; y < box.bottom(); ++y) std::fill_n(used.begin() + y * page.width + box.x, box.width, true);
    }
    const Color blank(0, 0, 0, kind == PageKind::Msdf ? 255 : 0);
    for (int i = 0; i < page.width * page.height; ++i) {
      const Color color = page.color(i % page.width, i / page.width);
      wrong += (used[i] ? kind == PageKind::Mtsdf || color.a == 255 : color == blank) ? 0 : 1;
    }
    CHECK(touching == 0);
    CHECK(wrong == 0);
  }
}

TEST_CASE("field bake: icons and emoji get pages of their own, which a BMFont cannot hold") {
  const Fields folder;
  for (const char* kind : {"--sdf", "--msdf"}) {
    const Words words{kind, "--icon", folder.RedIcon(), "--fallback", kEmoji, "--chars", "65,U+1F525"};
    folder.Bake("a.fbf", words);
    Succeed({"convert", folder.Path("a.fbf"), "-o", folder.Path("b.fbf")});
    for (const Font& font : {folder.Load("a.fbf"), folder.Load("b.fbf")}) {
      CHECK(IsField(PageOf(font, 'A').holds));
      CHECK(PageOf(font, 0x1F525).holds == PageKind::Rgba);
      const Page& page = PageOf(font, '@');
      const Rect icon = font.Find('@')->fill.rect;
      REQUIRE(page.holds == PageKind::Rgba);
      REQUIRE(std::min(icon.x, icon.y) > 0);
      CHECK(page.color(icon.x, icon.y) == Color(255, 0, 0));
      CHECK(page.color(icon.x - 1, icon.y) == Color(255, 0, 0, 0));
      CHECK(page.color(icon.x, icon.bottom()) == Color(255, 0, 0, 0));
    }
    const StoredImage picture = folder.Preview("a.fbf", {"--text", "@", "--zoom", "2.5", "--color", "00FF00"});
    CHECK(SumOf(picture, &Color::r) / 255.0 == doctest::Approx(30 * 30).epsilon(0.05));
    ExpectRefusal(1, "give a .fbf output", folder.Command("a.fnt", words));
    ExpectRefusal(1, "a .fbf", {"convert", folder.Path("a.fbf"), "-o", folder.Path("b.fnt"), "--strict"});
  }
}

TEST_CASE("field bake: a field takes a plain fallback, but not a field of another range") {
  const Fields folder;
  const Font field = folder.Bake("a.fbf", {"--msdf", "--chars", "65"});
  const Font joined = Require(WithFallbacks(field, {folder.Bake("b.fbf", {"--chars", "66"})}));
  CHECK(joined.info().distance_range == 8);
  CHECK(PageOf(joined, 'A').holds == PageKind::Msdf);
  CHECK(PageOf(joined, 'B').holds == PageKind::Coverage);
  CHECK_FALSE(WithFallbacks(field, {folder.Bake("c.fbf", {"--sdf-range", "4", "--chars", "66"})}));
}

TEST_CASE("field preview: zoomed text is FreeType's at that size") {
  const Fields folder;
  struct Sample {
    const char *font, *text;
    const char* option;
  };
  for (const Sample& sample :
       {Sample{kSerif, "AVo", "--italic"},
        {kArabic, "لَعِب", "--allow-missing"},
        {"/usr/share/fonts/truetype/noto/NotoSansDevanagari-Regular.ttf", "हिन्दी", "--allow-missing"}}) {
    const Words common{"--chars",    "32",   "--chars-from", folder.Write("text.txt", std::string_view(sample.text)),
                       "--fallback", kSerif, sample.option};
    const auto bake = [&](const char* name, Words words) {
      words.insert(words.end(), common.begin(), common.end());
      folder.Bake(name, words, sample.font);
    };
    bake("field.fbf", {"--msdf"});
    for (const auto& [zoom, size] : {std::pair{"16", "512"}, {"10.5", "336"}}) {
      bake("large.fbf", {"--size", size, "--hinting", "none"});
      const double wrong = WrongShare(Shape(folder.Preview("field.fbf", {"--text", sample.text, "--zoom", zoom})),
                                      Shape(folder.Preview("large.fbf", {"--text", sample.text})));
      CHECK_MESSAGE(wrong < 0.06, std::string(sample.text));
    }
  }
}

TEST_CASE("field preview: reduced text keeps its weight, on a clean ground") {
  const Fields folder;
  folder.Bake("a.fbf", {"--mtsdf"});
  const auto ink = [&](const char* zoom) {
    const StoredImage picture = folder.Preview("a.fbf", {"--text", "Hamburgefonts", "--zoom", zoom});
    return SumOf(picture, &Color::g) / std::pow(std::stod(zoom), 2);
  };
  CHECK(ink("0.5") / ink("4") == doctest::Approx(1).epsilon(0.06));
}

TEST_CASE("field preview: an ordinary font's zoom repeats its pixels") {
  const Fields folder;
  folder.Bake("a.fbf", {"--size", "12"});
  const StoredImage one = folder.Preview("a.fbf", {"--text", "jW\nf"});
  const StoredImage three = folder.Preview("a.fbf", {"--text", "jW\nf", "--zoom", "3"});
  REQUIRE(Size{three.width, three.height} == Size{3 * one.width, 3 * one.height});
  int differing = 0;
  for (int y = 0; y < three.height; ++y) {
    for (int x = 0; x < three.width; ++x) differing += three.color(x, y) == one.color(x / 3, y / 3) ? 0 : 1;
  }
  CHECK(differing == 0);
  ExpectRefusal(2, "must be a whole number", {"preview", folder.Path("a.fbf"), "--zoom", "1.5"});
}

}  // namespace
}  // namespace fontbake::test
