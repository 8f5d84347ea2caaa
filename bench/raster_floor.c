/* The floor for baking: rasterizes characters with FreeType on one thread, and keeps nothing.
 * Usage: raster_floor FONT SIZE FILE, where FILE holds 32-bit code points. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include <ft2build.h>
#include FT_FREETYPE_H

int main(int argc, char** argv) {
  FT_Library library;
  FT_Face face;
  if (argc != 4 || FT_Init_FreeType(&library) || FT_New_Face(library, argv[1], 0, &face)) return 1;
  FILE* characters = fopen(argv[3], "rb");
  if (!characters || FT_Set_Pixel_Sizes(face, 0, (FT_UInt)atoi(argv[2]))) return 1;
  for (uint32_t character; fread(&character, sizeof character, 1, characters) == 1;) {
    if (FT_Load_Char(face, character, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP | FT_LOAD_RENDER)) return 1;
  }
  return 0;
}
