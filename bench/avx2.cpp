// Drawing as on a CPU that has AVX2 and nothing wider.
#include <memory>

#include <hwy/targets.h>

#include "peers.hpp"
#include "programs.hpp"
#include "suites.hpp"

namespace fontbake::bench {
namespace {

// A target chooses its kernels when it gets its surface.
Work DrawWithAvx2(const Workload& workload) {
  hwy::DisableTargets(HWY_AVX2 - 1);  // Wider sets have lower bits.
  const auto target = std::make_shared<SurfaceTarget>(SharedScreen(workload.screen, PixelFormat::Xrgb8888));
  hwy::DisableTargets(0);
  return {[workload, target] { workload.Draw(*target); }, workload.GlyphCount()};
}

}  // namespace

void AddAvx2(std::vector<Comparison>& all) {
  if ((hwy::SupportedTargets() & HWY_AVX2) == 0) return;
  for (const int size : {16, 48}) {
    for (const bool is_hud : {true, false}) {
      const auto workload = [=] {
        const Font font = Baked("serif.bmp", {kSerif, "--size", std::to_string(size)});
        return is_hud ? Hud(font, kHd, Tinted()) : Page(font, kHd, Tinted());
      };
      all.push_back({"32-bit, " + std::to_string(size) + " px " + (is_hud ? "HUD" : "page") + ", AVX2 only",
                     "glyph",
                     TimesFaster(size == 16 ? 5.5 : 5),
                     [=] { return DrawWithAvx2(workload()); },
                     {{"pixman", [=] { return DrawWithPixman(workload(), PixelFormat::Xrgb8888); }}}});
    }
  }
}

}  // namespace fontbake::bench
