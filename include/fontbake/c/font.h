/* These calls load fonts, and read their glyphs and metrics. */
#ifndef FONTBAKE_C_FONT_H
#define FONTBAKE_C_FONT_H

#include <fontbake/c/basics.h>

#ifdef __cplusplus
extern "C" {
#endif

/* This is a file in memory. A font's files find each other by name. Put the main file first. */
typedef struct FontbakeFile {
  const char* name;
  const void* data;
  size_t size;
} FontbakeFile;

/* These load a font in any format. All load calls return NULL on failure. */
FontbakeFont* fontbake_load_font(const char* path, FontbakeError* error);
FontbakeFont* fontbake_load_font_from_memory(const FontbakeFile* files, size_t count, FontbakeError* error);
/* These load only a BMP grid, so that no other reader is linked. */
FontbakeFont* fontbake_load_classic_pair(const char* bmp_path, FontbakeError* error);
FontbakeFont* fontbake_load_classic_pair_from_memory(const FontbakeFile* files, size_t count, FontbakeError* error);
/* These load only a .fbf. fontbake_load_fbf_in_place copies no pixels, so keep the bytes until nothing uses the
 * font. */
FontbakeFont* fontbake_load_fbf(const char* path, FontbakeError* error);
FontbakeFont* fontbake_load_fbf_in_place(const FontbakeFile* file, FontbakeError* error);
/* Frees a font. Texts and layouts that use it still work, because each keeps the font alive. */
void fontbake_free_font(FontbakeFont* font);

/* The next calls load a font with options. */

enum { FONTBAKE_CELL_AUTO, FONTBAKE_CELL_CENTER, FONTBAKE_CELL_LEFT };
enum {
  FONTBAKE_CHANNEL_AUTO,
  FONTBAKE_CHANNEL_RED,
  FONTBAKE_CHANNEL_GREEN,
  FONTBAKE_CHANNEL_BLUE,
  FONTBAKE_CHANNEL_ALPHA,
  FONTBAKE_CHANNEL_BLACK_ON_WHITE
};
enum { FONTBAKE_WIDTHS_FILE, FONTBAKE_WIDTHS_INK, FONTBAKE_WIDTHS_FIXED };
enum { FONTBAKE_FIELD_AUTO, FONTBAKE_FIELD_SDF, FONTBAKE_FIELD_MSDF, FONTBAKE_FIELD_MTSDF };

typedef struct FontbakeSource {
  const char* path; /* Give either a path or files. */
  const FontbakeFile* files;
  size_t file_count;
  int in_place; /* With this flag, fontbake_open_fbf copies no pixels from `files`. */

  /* The other fields give facts that a file does not record. */
  const char* code_page; /* An example is "cp1251". */
  int align;             /* FONTBAKE_CELL_... */
  int channel;           /* FONTBAKE_CHANNEL_... */
  int widths;            /* FONTBAKE_WIDTHS_... */
  const char* widths_path;
  int field; /* FONTBAKE_FIELD_... */
} FontbakeSource;

/* Loads a font in any format into `*font`, which is NULL after a failure. */
FontbakeStatus fontbake_open_font(const FontbakeSource* source, FontbakeFont** font, FontbakeError* error);
/* Each of these loads only one format, so that no other reader is linked. */
FontbakeStatus fontbake_open_classic_pair(const FontbakeSource* source, FontbakeFont** font, FontbakeError* error);
FontbakeStatus fontbake_open_bmfont(const FontbakeSource* source, FontbakeFont** font, FontbakeError* error);
FontbakeStatus fontbake_open_bff(const FontbakeSource* source, FontbakeFont** font, FontbakeError* error);
FontbakeStatus fontbake_open_fbf(const FontbakeSource* source, FontbakeFont** font, FontbakeError* error);

/* The next calls make a new font from other fonts. You must free it. They return NULL on failure. */

/* Makes a font that also has the fallbacks' characters. If several have a character, the first one gives it. */
FontbakeFont* fontbake_with_fallbacks(const FontbakeFont* font, FontbakeFont* const* fallbacks, size_t count,
                                      FontbakeError* error);
/* Turns a distance field into smooth pixels at its own size, for a target that has no shader. */
FontbakeFont* fontbake_resolve_distance_field(const FontbakeFont* font, FontbakeError* error);

/* The next calls read a font's data. The pointers that they return are valid for as long as the font. */

typedef struct FontbakeFontInfo {
  const char* face;
  const char* code_page;
  int size; /* The em size is 0 where the file does not record it. */
  int line_height, baseline;
  int pitch;                     /* Fixed-pitch text gives this width to each character. */
  int bold, italic, has_outline; /* These are flags. */
  int distance_range;            /* It is 0 unless the font is a distance field. */
  int page_count, character_count;
} FontbakeFontInfo;

enum { FONTBAKE_PAGE_COVERAGE, FONTBAKE_PAGE_RGBA, FONTBAKE_PAGE_SDF, FONTBAKE_PAGE_MSDF, FONTBAKE_PAGE_MTSDF };

typedef struct FontbakePage {
  int width, height;
  int kind;              /* FONTBAKE_PAGE_... */
  const uint8_t* pixels; /* Coverage and SDF have one byte a pixel, and the others four. Rows have no padding. */
} FontbakePage;

/* The text's colour multiplies white and grey ink. Coloured ink keeps its own colours. */
enum { FONTBAKE_INK_WHITE, FONTBAKE_INK_GREY, FONTBAKE_INK_COLORED };

/* An ink is one layer of a glyph: where its pixels are in the atlas, and where to draw them. */
typedef struct FontbakeInk {
  FontbakeRect rect;    /* This is where it lies in the page. */
  FontbakePoint offset; /* It is drawn this far right of the glyph's start, and below the line's top. */
  int page;
  int kind; /* FONTBAKE_INK_... */
} FontbakeInk;

typedef struct FontbakeGlyph {
  uint32_t code_point;
  float advance; /* Only a distance field has fractions of a pixel. */
  FontbakeInk fill, outline;
} FontbakeGlyph;

/* Returns the font's name and metrics. */
FontbakeFontInfo fontbake_font_info(const FontbakeFont* font);
/* Returns a page, or zeros if there is no such page. */
FontbakePage fontbake_page(const FontbakeFont* font, int index);
/* Returns the code point at `index`. The code points are in rising order. Past the last one, it returns 0. */
uint32_t fontbake_character(const FontbakeFont* font, int index);
/* Returns 1 if the font has the character. If `glyph` is not NULL, it gets the character's glyph, or else the
 * fallback glyph. */
int fontbake_find_glyph(const FontbakeFont* font, uint32_t code_point, FontbakeGlyph* glyph);
/* Returns the kerning between two characters, in pixels. */
float fontbake_kerning(const FontbakeFont* font, uint32_t left, uint32_t right);

/* The rest is for a font that you put together yourself. */

typedef struct FontbakeKerningPair {
  uint32_t left, right; /* These are code points. */
  float amount;
} FontbakeKerningPair;

typedef struct FontbakeFontParts {
  int line_height, baseline;
  const FontbakePage* pages;
  size_t page_count;
  const FontbakeGlyph* glyphs;
  size_t glyph_count;
  const FontbakeKerningPair* kerning;
  size_t kerning_count;
  int distance_range; /* Pages that are a distance field need it. */
} FontbakeFontParts;

/* Makes a font from a copy of the parts. It returns NULL if they are not valid. */
FontbakeFont* fontbake_make_font(const FontbakeFontParts* parts, FontbakeError* error);

#ifdef __cplusplus
}
#endif

#endif
