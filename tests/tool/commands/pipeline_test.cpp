// What holds for a font, whichever source it came from and whichever format it went to.
#include <fstream>

#include <fontbake/file.hpp>
#include <fontbake/layers.hpp>
#include <fontbake/load.hpp>
#include <fontbake/stored_image.hpp>

#include "base/failure.hpp"
#include "harness.hpp"

namespace fontbake::test {
namespace {

Font Write(const std::string& path, Words words) {
  words.insert(words.end(), {"-o", path});
  Succeed(words);
  return tool::ValueOrThrow(LoadFont(path));
}

void CheckSameLetters(const Font& a, const Font& b) {
  for (const char32_t c : std::u32string(U"Hag-")) {
    const GlyphImage first = Flatten(a, *a.Find(c)), second = Flatten(b, *b.Find(c));
    CHECK((first.image.width == second.image.width && first.image.pixels == second.image.pixels));
  }
}

TEST_CASE("an outlined font on many small pages loads") {
  const Scratch scratch;
  const Font font = Write(scratch.Path("a.fnt"), {kSerif, "--size", "18", "--chars", "latin1,0x100-0x17E", "--outline",
                                                  "1", "--max-page", "24"});
  CHECK((font.has_outline() && font.pages().size() > 256));
}

TEST_CASE("a .fbf keeps the layers as they were painted") {
  const Scratch scratch;
  const std::string fbf = scratch.Path("a.fbf");
  const Words bare{kSerif, "--size", "20", "--chars", "ascii"};
  Words painted = bare;
  painted.insert(painted.end(), {"--outline", "2:000080", "--gradient", "FFFFFF,000080", "--shadow", "2,2"});
  CHECK(Write(fbf, painted).has_outline());
  CheckSameLetters(Write(scratch.Path("b.fnt"), {"convert", fbf}), Write(scratch.Path("c.fnt"), painted));
  CheckSameLetters(Write(scratch.Path("d.bmp"), {"convert", fbf}), Write(scratch.Path("e.fnt"), bare));
}

TEST_CASE("a build's preview has the pixels that its font draws once it is loaded") {
  for (const std::string name : {"a.fnt", "a.bff", "a.bmp", "a.fbf"}) {
    CAPTURE(name);
    const Scratch scratch;
    const std::string manifest = scratch.Path("fonts.json");
    std::ofstream(manifest) << R"({"fonts": [{"font": ")" << kSerif << R"(", "size": 14, "outline": 2, "output": ")"
                            << name << R"("}]})";
    Succeed({"build", manifest, "--previews"});
    Succeed({"preview", scratch.Path(name), "-o", scratch.Path("b.png")});
    const auto pixels = [](const std::string& path) {
      return tool::ValueOrThrow(DecodeImage(tool::ValueOrThrow(ReadFile(path)))).pixels;
    };
    CHECK((pixels(scratch.Path("a.preview.png")) == pixels(scratch.Path("b.png"))));
  }
}

}  // namespace
}  // namespace fontbake::test
