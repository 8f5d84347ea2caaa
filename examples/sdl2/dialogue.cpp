// This program types out a story in an SDL window, a page at a time, and makes two words wave.
// Usage: sdl2_example FONT [FRAMES]
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include <fontbake/layout.hpp>
#include <fontbake/load.hpp>
#include <fontbake/markup.hpp>

#include "sdl_text.hpp"

namespace {

constexpr fontbake::Rect kBox{16, 16, 288, 64};
constexpr fontbake::Color kGold{0xFF, 0xD0, 0x40};

int Fail(const char* message) {
  std::fprintf(stderr, "%s\n", message);
  return 1;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) return Fail("usage: sdl2_example FONT [FRAMES]");
  const auto font = fontbake::LoadFont(argv[1]);
  if (!font) return Fail(font.error().message.c_str());
  const auto story = fontbake::ParseMarkup(
      "Welcome, " + fontbake::EscapeMarkup("[Ash]") +
      ". The ferry left at dawn with the [color=#FFD040]golden hen[/color] on board, and nobody told the captain "
      "that the northern channel was closed. Find it before the fog comes down, and bring it back to the quay.");
  if (!story) return Fail(story.error().message.c_str());

  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  if (SDL_CreateWindowAndRenderer(320, 96, 0, &window, &renderer) != 0) return Fail(SDL_GetError());
  static fontbake::QuadStorage<1024> storage;
  fontbake::QuadTarget target(storage.buffer(), {DrawQuads, renderer});
  if (!UploadFont(renderer, target, *font)) return Fail(SDL_GetError());

  fontbake::Style style;
  style.shadow_color = {0, 0, 0};
  fontbake::BoxOptions options = story->Options();
  fontbake::Layout page(*font, kBox, story->text, options, style);
  std::size_t typed = 0;
  for (int frame = 0; SDL_QuitRequested() == SDL_FALSE && (argc < 3 || frame < SDL_atoi(argv[2])); ++frame) {
    if (++typed > page.character_count() + 90) {
      options.start = page.fit().rest % story->text.size();
      page = fontbake::Layout(*font, kBox, story->text, options, style);
      typed = 0;
    }
    page.Animate([frame](fontbake::GlyphPose& pose, fontbake::GlyphOrigin origin) {
      const double phase = frame / 6.0 + static_cast<double>(origin.character);
      if (pose.color == kGold) pose.position.y += static_cast<int>(std::lround(2 * std::sin(phase)));
    });
    SDL_SetRenderDrawColor(renderer, 40, 56, 96, 255);
    SDL_RenderClear(renderer);
    if (const auto result = page.Draw(target, {}, typed); !result) return Fail(result.message());
    SDL_RenderPresent(renderer);
    SDL_Delay(16);
  }
  SDL_Quit();
  return 0;
}
