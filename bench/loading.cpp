#include <fontbake/file.hpp>

#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

#include "peers.hpp"
#include "programs.hpp"
#include "suites.hpp"

namespace fontbake::bench {
namespace {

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
  const auto load = [=] {
    return Work{[path = files()[0]] { DrawFirstLine(LoadFont(path), "天地玄仁宇宙洪荒日月盈昃"); }};
  };
  const auto decode = [=] {
    return Work{[paths = files()] {
      for (std::size_t page = 1; page < paths.size(); ++page) Decode(*ReadFile(paths[page]));
    }};
  };
  return {"load 20,000 glyphs, and draw a line", "load", Within(1.5), load, {{"stb_image on its pages", decode}}};
}

Comparison LoadingFbf() {
  const auto file = [] { return Baked("cjk.fbf", kCjkBake).info().files[0]; };
  const auto load = [=] {
    return Work{[path = file()] { DrawFirstLine(LoadFont(path), "天地玄仁宇宙洪荒日月盈昃"); }};
  };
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

}  // namespace

void AddLoading(std::vector<Comparison>& all) {
  all.push_back(LoadingCjk());
  all.push_back(LoadingFbf());
  all.push_back(LoadingEmbedded());
}

}  // namespace fontbake::bench
