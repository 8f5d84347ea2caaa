/* Draws into plain memory from C99, and shows the pixels in the terminal. Usage: c_example FONT */
#include <stdio.h>

#include <fontbake/fontbake.h>

enum { Width = 76, Height = 32 };

int main(int argc, char** argv) {
  static uint32_t pixels[Height][Width];
  FontbakeError error = {"usage: c_example FONT"};
  FontbakeFont* font = argc == 2 ? fontbake_load_font(argv[1], &error) : NULL;
  if (font == NULL) return puts(error.message), 1;

  FontbakeTarget* target = fontbake_surface_target(pixels, Width, Height, sizeof pixels[0], FONTBAKE_XRGB8888);
  FontbakeText* text = fontbake_text(font, target);
  fontbake_begin(target);
  fontbake_printf(text, 1, 0, "Score %d", 1250);
  fontbake_render_center(text, Width / 2, 24, "PAUSED");
  const FontbakeStatus status = fontbake_end(target);
  if (status != 0) puts(fontbake_explain(target, status));

  for (int y = 0; y < Height; ++y) {
    for (int x = 0; x < Width; ++x) putchar(" .+#"[(pixels[y][x] & 255) / 64]);
    putchar('\n');
  }
  fontbake_free_text(text);
  fontbake_free_target(target);
  fontbake_free_font(font);
  return status;
}
