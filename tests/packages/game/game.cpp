// Draws a line of text into a PGM. Usage: game OUT.pgm [FONT]; without a font, it takes the embedded one.
#include <cstdio>
#include <vector>

#include <fontbake/surface.hpp>
#include <fontbake/text.hpp>

#include "hud_font.h"

int main(int argc, char** argv) {
  const auto font = argc > 2 ? fontbake::LoadFont(argv[2]) : load_hud_font();
  if (!font) return std::puts(font.error().message.c_str()), 1;

  constexpr int kWidth = 200, kHeight = 40;
  std::vector<std::uint32_t> pixels(std::size_t{kWidth} * kHeight);
  fontbake::SurfaceTarget target({pixels.data(), kWidth, kHeight, kWidth * 4, fontbake::PixelFormat::Xrgb8888});
  if (!fontbake::Text(*font, target).printf(8, 8, "AVATAR é %d", 1250)) return 1;

  std::FILE* file = std::fopen(argv[1], "wb");
  if (file == nullptr) return std::perror(argv[1]), 1;
  std::fprintf(file, "P5 %d %d 255\n", kWidth, kHeight);
  for (const std::uint32_t pixel : pixels) std::fputc(static_cast<int>(pixel & 255), file);
  return std::fclose(file) == 0 ? 0 : 1;
}
