// Draws into plain memory, and saves it as a PPM. Usage: surface_example FONT.bmp OUT.ppm
#include <cstdio>
#include <vector>

#include <fontbake/surface.hpp>
#include <fontbake/text.hpp>

int main(int argc, char** argv) {
  if (argc != 3) return std::puts("usage: surface_example FONT.bmp OUT.ppm"), 2;
  const auto font = fontbake::LoadFont(argv[1]);
  if (!font) return std::puts(font.error().message.c_str()), 1;

  constexpr int kWidth = 320, kHeight = 120;
  std::vector<std::uint32_t> pixels(kWidth * kHeight, 0x182030);
  fontbake::SurfaceTarget target({pixels.data(), kWidth, kHeight, kWidth * 4, fontbake::PixelFormat::Xrgb8888});
  fontbake::Text text(*font, target);

  target.Begin();
  text.printf(8, 8, "Score %d", 1250);
  text.RenderCenter(kWidth / 2, kHeight / 2, "PAUSED\nPress any key", {255, 220, 90});
  text.style().scale_y = 2;
  text.printfc(kWidth / 2, 100, {255, 255, 255, 160}, "%d lives left", 3);
  if (const auto result = target.End(); !result) return std::puts(result.message()), 1;

  std::FILE* file = std::fopen(argv[2], "wb");
  if (file == nullptr) return std::perror(argv[2]), 1;
  std::fprintf(file, "P6 %d %d 255\n", kWidth, kHeight);
  for (const std::uint32_t pixel : pixels) {
    for (const int shift : {16, 8, 0}) std::fputc(static_cast<int>(pixel >> shift & 255), file);
  }
  return std::fclose(file) == 0 ? 0 : 1;
}
