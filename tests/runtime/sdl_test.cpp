#include <fontbake/text.hpp>

#include "examples/sdl2/sdl_text.hpp"
#include "tests/support/pixels.hpp"

namespace fontbake::test {
namespace {

TEST_CASE("SDL draws the example's quads as the surface target draws the text") {
  for (unsigned seed = 0; seed < 8; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Font font = RandomFont(random, {12, 2, false, seed % 2 == 1, false, false});
    Pixels pixels({200, 100}, PixelFormat::Argb8888, 255), expected = pixels;
    SDL_Surface* screen =
        SDL_CreateRGBSurfaceWithFormatFrom(pixels.bytes.data(), 200, 100, 32, pixels.pitch(), SDL_PIXELFORMAT_ARGB8888);
    SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(screen);
    QuadStorage<32> storage;
    QuadTarget quads(storage.buffer(), {DrawQuads, renderer});
    REQUIRE(UploadFont(renderer, quads, font));
    SurfaceTarget surface(expected.surface());
    Style style;
    style.color = random.OpaqueColor();
    const std::string text = RandomText(random, 120);
    CHECK(Text(font, quads, style).RenderBox({4, 4, 190, 90}, text));
    CHECK(Text(font, surface, style).RenderBox({4, 4, 190, 90}, text));
    SDL_RenderFlush(renderer);
    // SDL rounds each of its products down.
    CHECK(LargestDifference(pixels, expected) <= 3);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(screen);
  }
}

}  // namespace
}  // namespace fontbake::test
