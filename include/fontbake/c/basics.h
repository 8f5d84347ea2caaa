/* The handles, statuses and small values that all C calls share. */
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

  /* Drawing gives these. DrawError in <fontbake/target.hpp> explains them. */
  FONTBAKE_BAD_TARGET, /* A NULL target, or one of the wrong kind, also gives this. */
  FONTBAKE_BAD_STYLE,
  FONTBAKE_BAD_FORMAT,
  FONTBAKE_BAD_BRACKET,
  FONTBAKE_OUT_OF_MEMORY,
  FONTBAKE_BUFFER_FULL,
  FONTBAKE_FONT_TOO_LARGE,
  FONTBAKE_DISTANCE_FIELD,
  FONTBAKE_SYSTEM,
  FONTBAKE_NEEDS_SHAPER,
  FONTBAKE_NEEDS_QUADS,
  FONTBAKE_OUTLINE_TOO_WIDE,

  FONTBAKE_BAD_ARGUMENT = 99, /* A pointer is NULL, or a number is out of range. */

  /* Loading gives these. ErrorCode in <fontbake/result.hpp> explains them. */
  FONTBAKE_BAD_DATA = 100,
  FONTBAKE_CANNOT_READ,
  FONTBAKE_TOO_LARGE,
  FONTBAKE_BAD_OPTION,
  FONTBAKE_NOT_IN_THIS_BUILD,
  FONTBAKE_NEWER_VERSION,
  FONTBAKE_NO_WIDTHS,
  FONTBAKE_WIDTHS_DISAGREE,
  FONTBAKE_UNMARKED_FIELD
};

/* Returns a sentence for a person. */
const char* fontbake_status_message(FontbakeStatus status);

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
