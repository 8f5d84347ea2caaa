#include "base/failure.hpp"
#include "manifest/manifest.hpp"
#include "project.hpp"

namespace fontbake::test {
namespace {

using tool::ParseManifest;

void ExpectError(const std::string& text, const std::string& message) {
  std::string error;
  try {
    ParseManifest(text, "m.json");
  } catch (const tool::Failure& failure) {
    error = failure.what();
  }
  CHECK_MESSAGE(Has(error, message), message, " | ", error);
}

std::string OneEntry(const std::string& keys) { return "{\"fonts\": [\n{\"font\": \"a.ttf\",\n" + keys + "\n}]}"; }

}  // namespace

TEST_CASE("defaults, sizes and paths") {
  const auto entries = ParseManifest(R"(// A comment.
    {"defaults": {"size": [16, 24.0], "fnt": "xml", "depth": 24, "color": "FF0000", "pot": true, "allow-missing": true},
     "fonts": [{"font": "a.ttf", "output": "art\\ui-{size}.fnt", "icon": "==i{size}.png", "chars-from": ["/t.txt"]},
               {"font": "in/b.otf", "size": null, "pot": false},
               {"font": "c.png", "output": "c2.bmp", "in-widths": "ink"}]})",
                                     "game/m.json");
  REQUIRE(entries.size() == 4);
  CHECK(entries[1].place == "game/m.json:3: fonts[0] at size 24");
  CHECK(entries[1].output().path == "game/art/ui-24.fnt");
  CHECK(entries[1].inputs == Words{"game/a.ttf", "/t.txt", "game/i24.png"});
  CHECK(entries[1].output().encoding() == FntEncoding::Xml);
  CHECK(entries[1].output().pack.pages.power_of_two);
  CHECK(entries[2].output().path == "game/b.bmp");
  CHECK(entries[2].output().depth == BmpDepth::Bits24);
  CHECK(!entries[2].output().pack.pages.power_of_two);
  CHECK(!Has(entries[2].settings, "color"));
  CHECK(entries[3].converts);
  CHECK(entries[3].inputs == Words{"game/c.png"});
  CHECK(!Has(entries[3].settings, "allow-missing"));
}

TEST_CASE("an error names its place") {
  ExpectError(OneEntry(R"("hintnig": "none")"),
              "m.json:3: fonts[0].hintnig: there is no such key; the nearest is \"hinting\"");
  ExpectError(OneEntry(R"("sizes": [1])"), "the nearest is \"size\"");
  ExpectError(OneEntry(R"("charsFrom": "a")"), "the nearest is \"chars-from\"");
  ExpectError(OneEntry("\"size\": [1,\n0\n]"), "m.json:4: fonts[0].size[1]: it cannot be '0': give a whole number");
  ExpectError(OneEntry(R"("size": [1, 2])"), "needs {size}");
  ExpectError(OneEntry(R"("output": "a{size}.bmp")"), "fonts[0].output: {size} stands for");
  ExpectError(OneEntry(R"("output": "a.jpg")"), "m.json:3: fonts[0].output: a.jpg: the output's name must end");
  ExpectError(OneEntry(R"("fnt": "xml")"), "m.json:3: fonts[0].fnt: --fnt is for .fnt, .xml or .json only");
  ExpectError(OneEntry(R"("in-cell": "8x8")"), "fonts[0].in-cell: it cannot apply, since a.ttf is baked");
  ExpectError(OneEntry(R"("fixed": "no")"), "give true or false");
  ExpectError(OneEntry(R"("hinting": ["none"])"), "give one string or number");
  ExpectError(OneEntry(R"("font": "b.ttf")"), "m.json:3: fonts[0].font: this key is on line 2 too");
  ExpectError(OneEntry(R"("output": "art\new.bmp")"), "control character");
  ExpectError(OneEntry(R"("output": "art\ui.bmp")"), "m.json:3: this is not JSON");
  ExpectError(OneEntry(R"("fixed": true,)"), "take out the comma");
  ExpectError(OneEntry(R"("depfile": "a.d")"), "give it to `fontbake build`");
  ExpectError(R"({"defaults": {"cell": "big"}, "fonts": [{}]})", "m.json:1: defaults.cell: it cannot be 'big'");
  ExpectError(R"({"font": [{}]})", "the nearest is \"fonts\"");
  ExpectError(R"({"fonts": [{}]})", "it needs a \"font\"");
  ExpectError(R"({"fonts": [{"font": "a.fnt"}]})", "needs an \"output\"");
  ExpectError(R"({"fonts": []})", "give a list of fonts");
  ExpectError("", "m.json:1: this is not JSON");
  ExpectError(std::string(100000, '['), "nested");
}

TEST_CASE("sizes cannot multiply without bound") {
  std::string sizes = "1";
  for (int i = 0; i < 20000; ++i) sizes += ",1";
  ExpectError(OneEntry(R"("output": "{size}.bmp", "size": [)" + sizes + "]"), "may make 20000 fonts");
}

TEST_CASE("docs/manifest.schema.json is what `fontbake generate schema` prints") {
  CHECK(BytesOf(Succeed({"generate", "schema"}).output) == ReadBytes(FONTBAKE_SOURCE_DIR "/docs/manifest.schema.json"));
}

}  // namespace fontbake::test
