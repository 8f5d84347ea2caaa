#include <algorithm>

#include <fontbake/surface.hpp>
#include <fontbake/text.hpp>

#include "harness.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

// The green of each pixel, for white text with a black outline on grey.
std::vector<int> Drawn(const Font& font, int alpha) {
  std::vector<std::uint32_t> pixels(std::size_t{300} * 40, 0x808080);
  SurfaceTarget target({pixels.data(), 300, 40, 1200});
  Text text(font, target);
  text.style().letter_spacing = 6;
  REQUIRE(text.Render(4, 4, "Hamburg 80", {255, 255, 255, alpha}));
  std::vector<int> greens(pixels.size());
  std::ranges::transform(pixels, greens.begin(),
                         [](std::uint32_t pixel) { return static_cast<int>(pixel >> 8 & 255); });
  return greens;
}

TEST_CASE("translucent outlined text looks like a faded picture of opaque text") {
  const Scratch scratch;
  for (const char* name : {"a.fbf", "a.fnt"}) {
    CAPTURE(name);
    Succeed({kSerif, "--size", "24", "--outline", "2", "-o", scratch.Path(name)});
    const Font font = Require(LoadFont(scratch.Path(name)));
    const std::vector<int> opaque = Drawn(font, 255);
    for (const int alpha : {64, 128, 192, 240}) {
      const std::vector<int> faded = Drawn(font, alpha);
      int worst = 0;
      for (std::size_t i = 0; i < faded.size(); ++i) {
        worst = std::max(worst, std::abs(faded[i] - (128 + (opaque[i] - 128) * alpha / 255)));
      }
      // With the whole outline under the fill, half-opaque text is off by 32.
      CHECK(worst <= 16);
    }
  }
}

TEST_CASE("inspect tells a plain outline from a coloured one") {
  const Scratch scratch;
  for (const auto& [outline, said] :
       {std::pair{"2", "2 px, in the game's colour"}, {"2:401000", "in its own colours"}}) {
    Succeed({kSerif, "--size", "12", "--outline", outline, "-o", scratch.Path("a.fbf")});
    CHECK(Has(Succeed({"inspect", scratch.Path("a.fbf")}).output, said));
  }
}

}  // namespace
}  // namespace fontbake::test
