#include <algorithm>

#include "commands/describe.hpp"
#include "harness.hpp"
#include "preview/specimen.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

int RedIn(const StoredImage& picture, Rect area) {
  int sum = 0;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) sum += picture.color(x, y).r;
  }
  return sum;
}

}  // namespace

TEST_CASE("preview --text has all of a glyph's ink inside its margin") {
  const Scratch scratch;
  const std::string font = scratch.Path("f.bmp"), out = scratch.Path("f.preview.png");
  Succeed({kSerif, "-o", font, "--size", "60", "--cell", "96x96", "--chars", "32-126"});
  Succeed({"preview", font, "-o", out, "--text", "j", "--color", "#FF0000", "--background", "000040"});
  const StoredImage sheet = Require(DecodeBmp(ReadBytes(font))), picture = Require(DecodeImage(ReadBytes(out)));
  CHECK(picture.color(0, 0) == Color(0, 0, 0x40));
  CHECK(RedIn(picture, {8, 8, picture.width - 16, picture.height - 16}) ==
        RedIn(sheet, {'j' % 16 * 96, 'j' / 16 * 96, 96, 96}));

  CHECK(Has(Succeed({"preview", font, "-o", out, "--text", "aЖ"}).messages, "lacks Ж"));
  ExpectRefusal(1, "past the limit", {"preview", font, "-o", out, "--text", std::string(2000, 'W')});
  ExpectRefusal(2, "UTF-8", {"preview", font, "-o", out, "--text", "caf\xE9"});
  Succeed({kMono, "-o", font});  // A preview is no atlas.
}

TEST_CASE("preview refuses to replace its input, or to draw a source font") {
  const Scratch scratch;
  const std::string font = scratch.Path("f.png");
  Succeed({kSerif, "-o", font});
  ExpectRefusal(1, "is the input", {"preview", font, "-o", scratch.Path("x/../f.png")});
  ExpectRefusal(2, ".png", {"preview", font, "-o", scratch.Path("f.bmp")});
  ExpectRefusal(1, "bake it first", {"preview", kSerif});
  CHECK(scratch.Names() == Words{"f.dat", "f.png"});
}

TEST_CASE("a specimen can be made of a font that is no grid") {
  Random random(1);
  const Font font = RandomFont(random, {.pages = 5, .kerning = true, .color = true, .outline = true});
  const StoredImage picture = tool::DrawSpecimen(font, font, {}).picture();
  CHECK(picture.width <= 2100);
  CHECK(RedIn(picture, {0, 0, picture.width, 4}) == 0);
  CHECK(RedIn(picture, {0, 0, picture.width, 48}) > 0);
}

TEST_CASE("inspect") {
  const Scratch scratch;
  const std::string font = scratch.Path("f.bmp");
  CHECK(Has(Succeed({"inspect", kSerif}).output, "Liberation Serif Regular"));
  CHECK(Has(Succeed({"inspect", kMono, "--json"}).output, "\"fixed_pitch\": true"));
  ExpectRefusal(2, "--in-", {"inspect", kSerif, "--in-align", "left"});
  ExpectRefusal(1, "junk.bmp", {"inspect", scratch.Write("junk.bmp", "junk")});

  Succeed({kSerif, "-o", font, "--cell", "18x20"});
  CHECK(Has(Succeed({"inspect", font, "--in-widths", "fixed"}).output, "18 px, fixed pitch"));
  CHECK(Has(Succeed({"inspect", font, "--json"}).output,
            "\"code_point\": 87,\n      \"advance\": " + std::to_string(scratch.Read("f.dat")['W']) + ","));
}

TEST_CASE("a name that is not UTF-8 still gives JSON") {
  tool::SourceInfo source;
  source.faces.emplace_back().family = "Caf\xE9 \"";
  CHECK(Has(tool::DescribeAsJson("f.ttf", source), "\"Caf\xEF\xBF\xBD \\\"\""));
}

}  // namespace fontbake::test
