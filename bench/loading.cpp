#include <fontbake/file.hpp>
#include <fontbake/quads.hpp>

#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

#include "peers.hpp"
#include "programs.hpp"
#include "suites.hpp"

namespace fontbake::bench {
namespace {

constexpr const char* kCjkLine = "天地玄仁宇宙洪荒日月盈昃";

void DrawFirstLine(const Result<Font>& font, const char* line) {
  Check(static_cast<bool>(font), font.error().message);
  SurfaceTarget target(SharedScreen({1280, 720}, PixelFormat::Xrgb8888));
  Check(static_cast<bool>(Text(*font, target).Render(8, 8, line)), "the first line");
}

void Decode(const Bytes& file) {
  int width = 0, height = 0, channels = 0;
  stbi_uc* pixels = stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &width, &height, &channels, 0);
  Check(pixels != nullptr, "stb_image");
  stbi_image_free(pixels);
}

Comparison LoadingCjk() {
  const auto files = [] { return Baked("cjk.fnt", kCjkBake).info().files; };
  const auto load = [=] { return Work{[path = files()[0]] { DrawFirstLine(LoadFont(path), kCjkLine); }}; };
  const auto decode = [=] {
    return Work{[paths = files()] {
      for (std::size_t page = 1; page < paths.size(); ++page) Decode(*ReadFile(paths[page]));
    }};
  };
  return {"load 20,000 glyphs, and draw a line", "load", Within(1.5), load, {{"stb_image on its pages", decode}}};
}

Comparison LoadingFbf() {
  const auto file = [] { return Baked("cjk.fbf", kCjkBake).info().files[0]; };
  const auto load = [=] { return Work{[path = file()] { DrawFirstLine(LoadFont(path), kCjkLine); }}; };
  const auto read = [=] { return Work{[path = file()] { Check(static_cast<bool>(ReadFile(path)), path); }}; };
  return {"load 20,000 glyphs from a .fbf, and draw a line", "load", Within(3), load, {{"reading the file", read}}};
}

// As a header from --embed has it.
Comparison LoadingEmbedded() {
  const auto read = [](std::size_t file) { return *ReadFile(Baked("serif.bmp", {kSerif}).info().files[file]); };
  const auto load = [=] {
    return Work{[bmp = read(0), dat = read(1)] {
      DrawFirstLine(LoadFontFromMemory({{"a.bmp", bmp.data(), bmp.size()}, {"a.dat", dat.data(), dat.size()}}),
                    "The ferry left at dawn, with forty passengers.");
    }};
  };
  const auto decode = [=] { return Work{[bmp = read(0)] { Decode(bmp); }}; };
  return {"load a classic pair from memory, and draw a line", "load", Within(2), load, {{"stb_image", decode}}};
}

Comparison LoadingField(const std::string& name, const std::string& output, const Arguments& format) {
  const auto files = [=] {
    Arguments arguments{kCjk, "--size", "24", "--chars", "U+4E00-U+51E7", "--msdf"};
    arguments.insert(arguments.end(), format.begin(), format.end());
    return Baked(output, arguments).info().files;
  };
  const auto load = [=] { return Work{[path = files()[0]] { Check(static_cast<bool>(LoadFont(path)), path); }}; };
  const auto decode = [=] { return Work{[path = files()[1]] { Decode(*ReadFile(path)); }}; };
  return {"load an MSDF of 1,000 glyphs from " + name, "load", Within(1.5), load, {{"stb_image on its page", decode}}};
}

Comparison MakingTexture(const std::string& name, const Arguments& effect, double goal) {
  const auto font = [=] {
    Arguments arguments{kCjk, "--size", "24", "--chars", "U+4E00-U+51E7"};
    arguments.insert(arguments.end(), effect.begin(), effect.end());
    return Baked("texture.fbf", arguments);
  };
  const auto make = [=] {
    return Work{[font = font()] { Check(!TexturePixels(font, 0).pixels.empty(), "the texture"); }};
  };
  const auto copy = [=] {
    return Work{[texture = TexturePixels(font(), 0), copy = Image()]() mutable { copy = Image(texture); }};
  };
  return {"TexturePixels, " + name, "page", Within(goal), make, {{"copying the texture", copy}}};
}

Comparison JoiningFallbacks() {
  const auto join = [] {
    return Work{[font = Baked("serif.fbf", {kSerif, "--size", "32"}), cjk = Baked("cjk.fbf", kCjkBake)] {
      Check(static_cast<bool>(WithFallbacks(font, {cjk})), "WithFallbacks");
    }};
  };
  return {"WithFallbacks, with 20,000 glyphs", "call", Within(1), join, {{"loading them", LoadingFbf().ours}}};
}

void AddHugeFont(std::vector<Comparison>& all) {
  const auto font = [] {
    static const Font kFont = Baked("all.fbf", {kCjk, "--size", "16", "--chars", "U+20-U+3FFFF"});
    return kFont;
  };
  const Surface wide = SharedScreen({1280, 720}, PixelFormat::Xrgb8888);
  const auto prepare = [=] {
    return Work{[wide, font = font()] { Check(static_cast<bool>(SurfaceTarget(wide).Prepare(font)), "Prepare"); }};
  };
  const auto load = [=] {
    return Work{[path = font().info().files[0]] { Check(static_cast<bool>(LoadFont(path)), path); }};
  };
  all.push_back({"Prepare 45,000 glyphs", "call", kNoGoal, prepare, {{"loading them", load}}});

  // Each line goes to a surface whose pitch is `step` bytes from the last one's.
  const auto draw = [=](int step) {
    return [=] {
      const auto target = std::make_shared<SurfaceTarget>(wide);
      target->Prepare(font());
      return Work{[=, font = font()] {
                    for (const int less : {step, 0}) {
                      target->SetSurface({wide.pixels, 640, 480, wide.pitch - less});
                      Check(static_cast<bool>(Text(font, *target).Render(8, 8, kCjkLine)), "the line");
                    }
                  },
                  2};
    };
  };
  all.push_back({"a line after the surface's pitch changes, with 45,000 glyphs",
                 "line",
                 kNoGoal,
                 draw(64),
                 {{"at one pitch", draw(0)}}});
}

}  // namespace

void AddLoading(std::vector<Comparison>& all) {
  all.push_back(LoadingCjk());
  all.push_back(LoadingFbf());
  all.push_back(LoadingEmbedded());
  all.push_back(LoadingField("a .fnt", "field.fnt", {}));
  all.push_back(LoadingField("atlas JSON", "atlas.json", {"--fnt", "atlas"}));
  all.push_back(MakingTexture("coverage", {}, 3));
  all.push_back(MakingTexture("MSDF", {"--msdf"}, 5));
  all.push_back(MakingTexture("RGBA", {"--color", "FFC020", "--outline", "1:501008"}, 0));
  all.push_back(JoiningFallbacks());
  AddHugeFont(all);
}

}  // namespace fontbake::bench
