// The options of `preview` that choose its text, its ground and its way of drawing.
#include <algorithm>

#include <fontbake/load.hpp>

#include "harness.hpp"

namespace fontbake::test {
namespace {

struct Previewed : Scratch {
  explicit Previewed(Words options = {}) {
    options.insert(options.begin(), {kSerif, "--size", "24", "--chars", "32-126,233", "-o", Path("a.fnt")});
    Succeed(options);
  }

  Words Command(Words options) const {
    options.insert(options.begin(), {"preview", Path("a.fnt"), "-o", Path("out.png")});
    return options;
  }

  StoredImage Draw(const Words& options) const {
    Succeed(Command(options));
    return ToRgba(*DecodeImage(Read("out.png")));
  }
};

int Count(const StoredImage& picture, Color color) {
  int count = 0;
  for (int i = 0; i < picture.width * picture.height; ++i) {
    count += picture.color(i % picture.width, i / picture.width) == color ? 1 : 0;
  }
  return count;
}

}  // namespace

TEST_CASE("preview: a transparent picture laid on a colour is the picture on that colour") {
  for (const Words& options : {Words{}, Words{"--outline", "2:803000", "--shadow", "2,2,2"}, Words{"--msdf"}}) {
    const Previewed font(options);
    const StoredImage clear = font.Draw({"--text", "Wave", "--color", "FFC040", "--background", "transparent"});
    const StoredImage solid = font.Draw({"--text", "Wave", "--color", "FFC040", "--background", "2060A0"});
    REQUIRE(clear.pixels.size() == solid.pixels.size());
    const int ground[] = {0x20, 0x60, 0xA0};
    int worst = 0, soft = 0;
    for (std::size_t at = 0; at < clear.pixels.size(); at += 4) {
      const int alpha = clear.pixels[at + 3];
      soft += alpha > 0 && alpha < 255 ? 1 : 0;
      for (int i = 0; i < 3; ++i) {
        const int laid = (clear.pixels[at + i] * alpha + ground[i] * (255 - alpha) + 127) / 255;
        worst = std::max(worst, std::abs(laid - solid.pixels[at + i]));
      }
    }
    CHECK(worst <= 3);
    CHECK(soft > 50);
    CHECK(clear.color(0, 0).a == 0);
  }
}

TEST_CASE("preview: --wrap breaks lines in the same places at any zoom") {
  for (const Words& options : {Words{}, Words{"--msdf"}}) {
    const Previewed font(options);
    for (const int zoom : {1, 3}) {
      const StoredImage wrapped =
          font.Draw({"--text", "one two three", "--wrap", "90", "--zoom", std::to_string(zoom)});
      const StoredImage broken = font.Draw({"--text", "one two\nthree", "--zoom", std::to_string(zoom)});
      CHECK(wrapped.height == broken.height);
      CHECK(wrapped.width >= 90 * zoom);
      CHECK(Count(wrapped, {255, 255, 255}) == Count(broken, {255, 255, 255}));
    }
    ExpectRefusal(2, "--wrap cannot apply", font.Command({"--wrap", "90"}));
  }
}

TEST_CASE("preview: --text-from takes a file however it was saved") {
  using namespace std::string_literals;
  const Previewed font;
  const Bytes expected = font.Draw({"--text", "é\nb"}).pixels;
  for (const std::string& saved : {"é\nb\n"s, "\xEF\xBB\xBFé\r\nb\r\n"s, "é\rb"s, "\xFF\xFE\xE9\0\n\0b\0"s}) {
    CHECK((font.Draw({"--text-from", font.Write("t.txt", saved)}).pixels == expected));
  }
  ExpectRefusal(1, "not UTF-8", font.Command({"--text-from", font.Write("t.txt", "\xE9")}));
  ExpectRefusal(1, "no text", font.Command({"--text-from", font.Write("t.txt", "\n")}));
  ExpectRefusal(1, "64 KiB", font.Command({"--text-from", font.Write("t.txt", std::string(65537, 'a'))}));
  ExpectRefusal(1, "--wrap", font.Command({"--text-from", font.Write("t.txt", std::string(65536, 'a'))}));
  ExpectRefusal(2, "leave one", font.Command({"--text-from", font.Path("t.txt"), "--text", "a"}));
}

TEST_CASE("preview: --one-pass lets an outline cover the letter before it") {
  for (const char* outline : {"3", "3:000000"}) {
    const Previewed font({"--outline", outline});
    const auto fill = [&font](const char* text, bool one_pass) {
      Words options{"--text", text, "--background", "0000FF"};
      if (one_pass) options.emplace_back("--one-pass");
      return Count(font.Draw(options), {255, 255, 255});
    };
    CHECK(fill("H", true) == fill("H", false));
    CHECK(fill("____", true) + fill("fjfjfj", true) < fill("____", false) + fill("fjfjfj", false));
    ExpectRefusal(2, "--one-pass", font.Command({"--one-pass", "--outline-color", "FF0000"}));
  }
}

TEST_CASE("preview: --outline-width draws round a distance field") {
  const Previewed font({"--mtsdf", "--sdf-range", "8"});
  const auto red = [&font](const char* width) {
    return Count(font.Draw({"--text", "I", "--zoom", "4", "--outline-width", width, "--outline-color", "FF0000"}),
                 {255, 0, 0});
  };
  // The letter's edge is about 50 px long.
  CHECK(red("1") == doctest::Approx(50 * 16).epsilon(0.35));
  CHECK(red("3") > 2 * red("1"));
  ExpectRefusal(2, "--sdf-range 10", font.Command({"--outline-width", "4"}));
  ExpectRefusal(2, "no distance field", Previewed().Command({"--outline-width", "1"}));
}

TEST_CASE("inspect counts a BMFont's pages as its files do, with a plain outline and a picture in colour") {
  const Previewed other;
  other.Draw({"--text", "i", "--background", "FF8000"});
  const Previewed font({"--outline", "1", "--icon", std::string("U+1F525=").append(other.Path("out.png"))});
  REQUIRE(LoadFont(font.Path("a.fnt"))->pages().back().holds == PageKind::Rgba);
  REQUIRE(LoadFont(font.Path("a.fnt"))->info().files.size() == 2);
  const std::string json = Succeed({"inspect", font.Path("a.fnt"), "--json"}).output;
  CHECK(json.find("\"holds\"") == json.rfind("\"holds\""));
  for (std::size_t at = 0; (at = json.find("\"page\":", at)) != std::string::npos; ++at) {
    CHECK(std::stoi(json.substr(at + 7, 4)) == 0);
  }
}

}  // namespace fontbake::test
