/* The floor for baking: rasterizes characters with FreeType on one thread, and keeps nothing.
 * Usage: raster_floor FONT SIZE FILE OUTLINE, where FILE holds 32-bit code points. With an OUTLINE of more than 0
 * pixels, each is also stroked and rasterized again. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_STROKER_H

static int Stroke(FT_GlyphSlot slot, FT_Stroker stroker) {
  FT_Glyph glyph;
  if (FT_Get_Glyph(slot, &glyph) || FT_Glyph_StrokeBorder(&glyph, stroker, 0, 1)) return 1;
  if (FT_Glyph_To_Bitmap(&glyph, FT_RENDER_MODE_LIGHT, NULL, 1)) return 1;
  FT_Done_Glyph(glyph);
  return 0;
}

int main(int argc, char** argv) {
  FT_Library library;
  FT_Face face;
  FT_Stroker stroker;
  if (argc != 5 || FT_Init_FreeType(&library) || FT_New_Face(library, argv[1], 0, &face)) return 1;
  FILE* characters = fopen(argv[3], "rb");
  if (!characters || FT_Set_Pixel_Sizes(face, 0, (FT_UInt)strtol(argv[2], NULL, 10)) ||
      FT_Stroker_New(library, &stroker))
    return 1;
  const int outline = (int)strtol(argv[4], NULL, 10);
  FT_Stroker_Set(stroker, 64 * outline, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
  for (uint32_t character; fread(&character, sizeof character, 1, characters) == 1;) {
    if (FT_Load_Char(face, character, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP)) return 1;
    if ((outline > 0 && Stroke(face->glyph, stroker)) || FT_Render_Glyph(face->glyph, FT_RENDER_MODE_LIGHT)) return 1;
  }
  return 0;
}
