#include <memory>

#include "peers.hpp"
#include "programs.hpp"
#include "suites.hpp"

namespace fontbake::bench {
namespace {

constexpr Size kHd{1280, 720}, kVga{640, 480};

Style Tinted() {
  Style style;
  style.color = {255, 220, 90};
  return style;
}

Font ClassicSerif(int size) { return Baked("serif.bmp", {kSerif, "--size", std::to_string(size)}); }

Work DrawOnSurface(const Workload& workload, PixelFormat format) {
  const auto target = std::make_shared<SurfaceTarget>(SharedScreen(workload.screen, format));
  return {[=] { workload.Draw(*target); }, workload.GlyphCount()};
}

Comparison Drawing(const std::string& name, Goal goal, PixelFormat format, const std::function<Workload()>& workload) {
  return {name,
          "glyph",
          goal,
          [=] { return DrawOnSurface(workload(), format); },
          {{"pixman", [=] { return DrawWithPixman(workload(), format); }},
           {"SDL2", [=] { return DrawWithSdl(workload(), format); }}}};
}

}  // namespace

void AddDrawing(std::vector<Comparison>& all) {
  for (const PixelFormat format : {PixelFormat::Xrgb8888, PixelFormat::Rgb565}) {
    const bool wide = format == PixelFormat::Xrgb8888;
    const Size screen = wide ? kHd : kVga;
    for (const int size : {16, 48}) {
      const std::string name = (wide ? "32-bit, " : "RGB565, ") + std::to_string(size) + " px ";
      const Goal goal = TimesFaster(wide ? 4 : 5);
      all.push_back(Drawing(name + "HUD", goal, format, [=] { return Hud(ClassicSerif(size), screen, Tinted()); }));
      all.push_back(Drawing(name + "page", goal, format, [=] { return Page(ClassicSerif(size), screen, Tinted()); }));
    }
  }
}

}  // namespace fontbake::bench
