// Advances and lines: what effects do to them, and what --letter-spacing and --line-height do.
#include <cctype>
#include <set>

#include <fontbake/load.hpp>
#include <fontbake/save.hpp>

#include "base/failure.hpp"
#include "tests/tool/commands/harness.hpp"

namespace fontbake::test {
namespace {

struct Written {
  Font font;
  std::string summary;
};

Written Write(const Scratch& scratch, const std::string& name, Words words) {
  words.insert(words.end(), {"-o", scratch.Path(name)});
  const tool::Response response = Succeed(words);
  return {tool::ValueOrThrow(LoadFont(scratch.Path(name))), response.output + response.messages};
}

Written Serif(const std::string& name, Words words) {
  words.insert(words.begin(), {kSerif, "--size", "14", "--chars", "32-126"});
  return Write(Scratch(), name, words);
}

void CheckAdvances(const Font& font, const Font& bare, int added) {
  for (const char32_t c : std::u32string(U" Hinm."))
    CHECK(font.Find(c)->advance == bare.Find(c)->advance.pixels() + added);
}

// How many pairs of letters have the second one's paint on the first one's fill, in a font with a plain outline.
int CoveredPairs(const Font& font) {
  struct Pixels {
    std::set<std::pair<int, int>> fill, paint;
  };
  std::vector<std::pair<GlyphId, Pixels>> letters;
  for (const auto& [code_point, id] : font.characters()) {
    if (std::isalnum(static_cast<int>(code_point)) == 0) continue;
    Pixels& pixels = letters.emplace_back(id, Pixels{}).second;
    const GlyphImage flat = Flatten(font, font.glyphs()[id]);
    for (int y = 0; y < flat.image.height; ++y) {
      for (int x = 0; x < flat.image.width; ++x) {
        const Color color = flat.image.color(x, y);
        if (color.a < 32) continue;
        pixels.paint.emplace(flat.offset.x + x, flat.offset.y + y);
        if (color.r >= 32) pixels.fill.emplace(flat.offset.x + x, flat.offset.y + y);
      }
    }
  }
  int covered = 0;
  for (const auto& [left, first] : letters) {
    for (const auto& [right, second] : letters) {
      const int pen = font.glyphs()[left].advance.pixels() + font.GlyphKerning(left, right).pixels();
      bool hit = false;
      for (const auto& [x, y] : first.fill) hit = hit || second.paint.contains({x - pen, y});
      covered += hit ? 1 : 0;
    }
  }
  return covered;
}

TEST_CASE("an outline keeps the advances, except in a grid of one channel") {
  const Font bare = Serif("a.fnt", {}).font;
  CheckAdvances(Serif("a.fnt", {"--outline", "1.5:000000", "--glow", "2"}).font, bare, 0);
  CheckAdvances(Serif("a.bff", {"--outline", "2"}).font, bare, 0);
  CheckAdvances(Serif("a.bmp", {"--outline", "2"}).font, bare, 4);
}

TEST_CASE("the summary gives the least spacing at which no outline covers the letter before") {
  const std::string summary = Serif("a.fnt", {"--outline", "2"}).summary;
  const std::string option = "--letter-spacing ";
  REQUIRE(Has(summary, option));
  const int advised = std::stoi(summary.substr(summary.find(option) + option.size()));
  const Written enough = Serif("a.fnt", {"--outline", "2", "--letter-spacing", std::to_string(advised)});
  const Written less = Serif("a.fnt", {"--outline", "2", "--letter-spacing", std::to_string(advised - 1)});
  CHECK(CoveredPairs(enough.font) == 0);
  CHECK_FALSE(Has(enough.summary, option));
  CHECK(CoveredPairs(less.font) > 0);
  CHECK(Has(less.summary, option + std::to_string(advised)));
  CHECK_FALSE(Has(Serif("a.fnt", {"--shadow", "1,1"}).summary, option));
}

TEST_CASE("--letter-spacing and --line-height apply to every kind of output") {
  for (const auto& [name, kind] : {std::pair{"a.fnt", Words{}},
                                   {"a.fnt", {"--sdf"}},
                                   {"a.fnt", {"--outline", "1"}},
                                   {"a.fnt", {"--fixed"}},
                                   {"a.bmp", {}},
                                   {"a.bff", {}}}) {
    Words spaced = kind;
    spaced.insert(spaced.end(), {"--letter-spacing", "3", "--line-height", "25"});
    const Font font = Serif(name, spaced).font;
    CheckAdvances(font, Serif(name, kind).font, 3);
    CHECK(font.line_height() == 25);
  }
  CheckAdvances(Serif("a.fnt", {"--letter-spacing", "-1"}).font, Serif("a.fnt", {}).font, -1);
  CHECK(Serif("a.fnt", {"--letter-spacing", "-50"}).font.Find('i')->advance == 1);
  CHECK(Write(Scratch(), "a.bmp", {kSerif, "--line-height", "12"}).font.line_height() == 12);
}

TEST_CASE("convert spaces an outlined font, a distance field and a grid") {
  for (const auto& [name, kind] :
       {std::pair{"a.fnt", Words{"--outline", "1"}}, {"a.fnt", {"--sdf"}}, {"a.bmp", {"--cell", "24x24"}}}) {
    const Scratch scratch;
    Words bake{kSerif, "--size", "14"};
    bake.insert(bake.end(), kind.begin(), kind.end());
    const Font source = Write(scratch, name, bake).font;
    const Words convert{"convert", scratch.Path(name), "--letter-spacing", "2", "--line-height", "21"};
    const Font font = Write(scratch, std::string("new-") + name, convert).font;
    CheckAdvances(font, source, 2);
    CHECK(font.line_height() == 21);
  }
}

TEST_CASE("a combining mark stays over its letter when letters are spaced") {
  const auto mark_from_letter = [](const char* spacing) {
    const Font font = Serif("a.fnt", {"--chars", "U+0301", "--letter-spacing", spacing}).font;
    return font.Find('e')->advance.pixels() + font.Find(0x301)->advance.pixels() + font.Find(0x301)->fill.offset.x;
  };
  CHECK(mark_from_letter("5") == mark_from_letter("0"));
}

TEST_CASE("a grid refuses a line height that its cells cannot have") {
  const Scratch scratch;
  const std::string out = scratch.Path("a.bmp");
  ExpectRefusal(1, "as high as its cells", {kSerif, "--size", "20", "--line-height", "8", "-o", out});
  ExpectRefusal(1, "give --line-height 16", {kSerif, "--cell", "16x16", "--line-height", "20", "-o", out});
  ExpectRefusal(2, "needs --line-height 16", {kSerif, "--preset", "gskit", "--line-height", "20", "-o", out});
}

TEST_CASE("under a preset, no error advises another cell") {
  const Scratch scratch;
  for (const auto& [option, value, advice] : {std::tuple{"--size", "40", "so give --size 1"},
                                              {"--padding", "8", "so give a smaller --padding"},
                                              {"--outline", "12", "so leave --preset out"}}) {
    const std::string error =
        tool::RunCommandLine(Words{kSerif, "--preset", "gskit", option, value, "-o", scratch.Path("a.bmp")}).messages;
    CHECK_MESSAGE(Has(error, advice), error);
    CHECK_FALSE(Has(error, "--cell"));
  }
}

}  // namespace
}  // namespace fontbake::test
