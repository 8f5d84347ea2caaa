// scripts/test-threads runs this under ThreadSanitizer.
#include <thread>

#include <fontbake/text.hpp>

#include "tests/support/pixels.hpp"

namespace fontbake::test {

TEST_CASE("threads share a font, and a surface in bands") {
  Random random(1);
  const Font font = RandomFont(random, {12, 2, true, true, true});
  const std::string story = RandomText(random, 3000);
  Pixels shared = Pixels::Noise(random, {300, 200}, PixelFormat::Xrgb8888), alone = shared;
  const auto draw = [&](Pixels& pixels, Rect clip) {
    SurfaceTarget target(pixels.surface());
    target.SetClip(clip);
    Text(font, target).RenderBox({0, 0, 300, 200}, story);
  };
  std::thread threads[4];
  for (int i = 0; i < 4; ++i) threads[i] = std::thread(draw, std::ref(shared), Rect{75 * i, 0, 75, 200});
  for (std::thread& thread : threads) thread.join();
  CHECK(LargestDifference(shared, alone) > 0);
  draw(alone, kEverywhere);
  CHECK(LargestDifference(shared, alone) == 0);
}

}  // namespace fontbake::test
