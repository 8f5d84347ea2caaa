#include <array>

#include "programs.hpp"
#include "suites.hpp"

namespace fontbake::bench {
namespace {

struct Effect {
  const char* name;
  Arguments options;
};

const Effect kEffects[] = {
    {"an outline", {"--outline", "2:501008"}},
    {"two outlines", {"--outline", "2:FFFFFF", "--outline", "2:501008"}},
    {"a shadow", {"--shadow", "2,2,3"}},
    {"a glow", {"--glow", "4:00A0FF"}},
    {"a gradient", {"--gradient", "FFF8B0,FFC020@50,803000@50,F05010"}},
    {"a texture", {"--texture", FONTBAKE_SOURCE_DIR "/docs/pictures/effects/gold.png"}},
    {"a bevel", {"--color", "FFC020", "--inner-shadow", "1,1,1:FFFFFF", "--inner-shadow", "-1,-1,1"}},
};

// A bake, beside FreeType alone rasterizing the same glyphs at `size`. The source is the first argument.
Comparison Baking(const std::string& name, Goal goal, const std::string& output, int size, const Arguments& arguments,
                  int outline = 0) {
  return {name,
          "process",
          goal,
          [=] { return BakeProcess(output, arguments); },
          {{"FreeType alone", [=] { return FloorProcess(arguments[0], size, Baked(output, arguments), outline); }}}};
}

}  // namespace

void AddBaking(std::vector<Comparison>& all) {
  all.push_back(Baking("bake, defaults", Within(3), "serif.bmp", 13, {kSerif}));
  for (const int size : {16, 64}) {
    const std::string pixels = std::to_string(size);
    all.push_back(Baking("bake Latin-1 with kerning, " + pixels + " px", Within(4), "serif.fnt", size,
                         {kSerif, "--size", pixels, "--chars", "latin1"}));
  }
  for (const auto& [name, source, chars] :
       {std::array<std::string, 3>{"Latin-1", kSerif, "latin1"}, {"3,000 CJK glyphs", kCjk, "U+4E00-U+59B7"}}) {
    all.push_back(Baking("bake " + name + " with outline and shadow", Within(3), "effects.fnt", 32,
                         {source, "--size", "32", "--chars", chars, "--outline", "2:000000", "--shadow", "2,2,3"}, 2));
    for (const Effect& effect : kEffects) {
      Arguments arguments{source, "--size", "32", "--chars", chars};
      arguments.insert(arguments.end(), effect.options.begin(), effect.options.end());
      all.push_back(Baking("bake " + name + " with " + effect.name, Within(3), "effects.fbf", 32, arguments, 2));
    }
  }
  for (const Effect& effect : kEffects) {
    Arguments arguments{kSerif, "--size", "96", "--chars", "latin1"};
    arguments.insert(arguments.end(), effect.options.begin(), effect.options.end());
    all.push_back(
        Baking(std::string("bake Latin-1 at 96 px with ") + effect.name, Within(3), "effects.fbf", 96, arguments, 2));
  }
  for (const std::string field : {"--msdf", "--mtsdf"}) {
    all.push_back(Baking("bake Latin-1 with " + field, kNoGoal, "field.fbf", 32,
                         {kSerif, "--size", "32", "--chars", "latin1", field}));
  }
  all.push_back(Baking("bake 3,000 CJK glyphs with --msdf", kNoGoal, "field.fbf", 32,
                       {kCjk, "--size", "32", "--chars", "U+4E00-U+59B7", "--msdf"}));
  Arguments to_bmp = kCjkBake;
  to_bmp.insert(to_bmp.end(), {"--image", "bmp"});
  all.push_back(Baking("bake 20,000 CJK glyphs, BMP pages", Within(1), "cjk.fnt", 32, to_bmp));
  all.push_back(Baking("bake 20,000 CJK glyphs, PNG pages", Within(2), "cjk.fnt", 32, kCjkBake));
}

}  // namespace fontbake::bench
