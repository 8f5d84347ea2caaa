/* All C calls share these handles, statuses and small types. */
#ifndef FONTBAKE_C_BASICS_H
#define FONTBAKE_C_BASICS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct FontbakeFont FontbakeFont;
typedef struct FontbakeTarget FontbakeTarget;
typedef struct FontbakeText FontbakeText;

/* A status is 0 if all went well. Later versions add codes. */
typedef int FontbakeStatus;

enum {
  FONTBAKE_OK,

  /* Drawing calls return these. */
  FONTBAKE_BAD_TARGET,       /* The target is NULL, of the wrong kind, or unusable. fontbake_explain says why. */
  FONTBAKE_BAD_STYLE,        /* A value of the style or of the box is out of range. fontbake_explain names it. */
  FONTBAKE_BAD_FORMAT,       /* vsnprintf refused the format. */
  FONTBAKE_BAD_BRACKET,      /* fontbake_end came without fontbake_begin. */
  FONTBAKE_OUT_OF_MEMORY,    /* The heap had no room for a long printf result. */
  FONTBAKE_BUFFER_FULL,      /* The memory for quads or packets is full, and there is no flush function. */
  FONTBAKE_FONT_TOO_LARGE,   /* The font does not fit a texture, or the video memory. */
  FONTBAKE_DISTANCE_FIELD,   /* Draw this font as quads, or pass it through fontbake_resolve_distance_field. */
  FONTBAKE_SYSTEM,           /* The graphics system or your own function failed. See fontbake_system_code. */
  FONTBAKE_NEEDS_SHAPER,     /* This text needs fontbake_set_shaper, and must be UTF-8. */
  FONTBAKE_NEEDS_QUADS,      /* Only a quad target can draw a glyph that has a transform. */
  FONTBAKE_OUTLINE_TOO_WIDE, /* The outline is too wide for the font. Bake with a larger --sdf-range. */

  FONTBAKE_BAD_ARGUMENT = 99, /* A pointer is NULL, or a number is out of range. */

  /* Load calls return these. The FontbakeError has the details. */
  FONTBAKE_BAD_DATA = 100,    /* The file is damaged, or it is no baked font. */
  FONTBAKE_CANNOT_READ,       /* A file is missing, or cannot be read. */
  FONTBAKE_TOO_LARGE,         /* The font is past one of the limits. */
  FONTBAKE_BAD_OPTION,        /* A field of the FontbakeSource is wrong, or does not suit this font. */
  FONTBAKE_NOT_IN_THIS_BUILD, /* The runtime was built without the reader for this file. */
  FONTBAKE_NEWER_VERSION,     /* A newer fontbake wrote the file. */
  FONTBAKE_NO_WIDTHS,         /* A grid has no .dat or .ini beside it. Set `widths` or `widths_path`. */
  FONTBAKE_WIDTHS_DISAGREE,   /* The .dat and the .ini differ. Choose one with `widths_path`. */
  FONTBAKE_UNMARKED_FIELD     /* The pages look like a distance field, but the file does not say so. Set `field`. */
};

/* Returns a sentence that explains a status to a person. */
const char* fontbake_status_message(FontbakeStatus status);
/* Returns a sentence that names the exact cause of a status. The status must come from the latest call on this
 * target, or on one of its texts. */
const char* fontbake_explain(const FontbakeTarget* target, FontbakeStatus status);

/* A call that takes one of these writes the cause of a failure into it. You may pass NULL. */
typedef struct FontbakeError {
  char message[512];
} FontbakeError;

/* Pass this as the length of a string that ends with a 0 byte. */
#define FONTBAKE_TERMINATED ((size_t)-1)

typedef struct FontbakeColor {
  uint8_t r, g, b, a;
} FontbakeColor;

typedef struct FontbakePoint {
  int x, y;
} FontbakePoint;

typedef struct FontbakeSize {
  int width, height;
} FontbakeSize;

typedef struct FontbakeRect {
  int x, y, width, height;
} FontbakeRect;

#ifdef __cplusplus
}
#endif

#endif
