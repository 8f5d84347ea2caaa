/* These calls draw text in a rectangle, and handle markup and layouts. Offsets count bytes from the string's start. */
#ifndef FONTBAKE_C_BOX_H
#define FONTBAKE_C_BOX_H

#include <fontbake/c/basics.h>
#include <fontbake/c/quads.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Wraps a string in a rectangle, and draws it from the top left. If `rest` is not NULL, it gets the place in
 * `string` where the next page begins. */
FontbakeStatus fontbake_render_box(FontbakeText* text, int x, int y, int width, int height, const char* string,
                                   const char** rest);

/* START is the left, and END is the right. They change places for text that runs from the right. */
enum { FONTBAKE_ALIGN_START, FONTBAKE_ALIGN_LEFT, FONTBAKE_ALIGN_CENTER, FONTBAKE_ALIGN_RIGHT, FONTBAKE_ALIGN_END };
enum { FONTBAKE_VERTICAL_TOP, FONTBAKE_VERTICAL_MIDDLE, FONTBAKE_VERTICAL_BOTTOM };
enum {
  FONTBAKE_OVERFLOW_OMIT,     /* Lines and characters that do not fit are left out. */
  FONTBAKE_OVERFLOW_ELLIPSIS, /* This is like OMIT, and an ellipsis marks the place. */
  FONTBAKE_OVERFLOW_CLIP,     /* The pixels are cut at the box's edges. */
  FONTBAKE_OVERFLOW_SCROLL    /* This is like CLIP, and a layout keeps all lines, so that you can scroll. */
};

#define FONTBAKE_ALL_CHARACTERS ((size_t)-1)

/* This gives a colour to the bytes from `begin` up to, but not including, `end`. */
typedef struct FontbakeColorSpan {
  size_t begin, end;
  FontbakeColor color;
} FontbakeColorSpan;

/* This gives a font to the bytes from `begin` up to, but not including, `end`. */
typedef struct FontbakeFontSpan {
  size_t begin, end;
  const FontbakeFont* font;
} FontbakeFontSpan;

typedef struct FontbakeBox {
  FontbakeRect rect;
  int align;                            /* FONTBAKE_ALIGN_... */
  int vertical_align;                   /* FONTBAKE_VERTICAL_... */
  int overflow;                         /* FONTBAKE_OVERFLOW_... */
  int no_wrap, keep_korean_words;       /* These are flags. */
  size_t start;                         /* For the next page, set this to the last page's `rest`. */
  int typewriter;                       /* With this flag, a `reveal` of 0 draws nothing. Without it, 0 draws all. */
  size_t reveal;                        /* Only this many characters of the page are drawn. */
  const FontbakeColorSpan* color_spans; /* Spans must be in order, and must not overlap. */
  size_t color_span_count;
  const FontbakeFontSpan* font_spans;
  size_t font_span_count;
} FontbakeBox;

/* This says how a string fits its box. */
typedef struct FontbakeFit {
  FontbakeRect bounds;
  size_t lines;
  size_t rest;  /* The next page begins here. After the last page, it is the string's length. */
  int revealed; /* It is 0 while `reveal` hides a part of this page. */
} FontbakeFit;

/* Draws a string in a box. `fit` may be NULL. */
FontbakeStatus fontbake_render_box_with(FontbakeText* text, const FontbakeBox* box, const char* string, size_t length,
                                        FontbakeFit* fit);
/* Returns how a string fits a box, without drawing. The fit has no lines if the box or the style is unusable. */
FontbakeFit fontbake_measure_box(const FontbakeText* text, const FontbakeBox* box, const char* string, size_t length);

/* Markup has the tags [color=#FF4040]red[/color], [b]bold[/b], [i]italic[/i] and [font=NAME]other[/font]. */

typedef struct FontbakeMarkup FontbakeMarkup;

typedef struct FontbakeNamedFont {
  const char* name;
  const FontbakeFont* font;
} FontbakeNamedFont;

/* The fonts that tags stand for must outlive the markup. */
typedef struct FontbakeMarkupFonts {
  const FontbakeFont *bold, *italic, *bold_italic;
  const FontbakeNamedFont* named;
  size_t named_count;
} FontbakeMarkupFonts;

/* Reads the tags of a string, and returns NULL on failure. `fonts` may be NULL. */
FontbakeMarkup* fontbake_parse_markup(const char* string, size_t length, const FontbakeMarkupFonts* fonts,
                                      FontbakeError* error);
void fontbake_free_markup(FontbakeMarkup* markup);
/* Returns the string without its tags. It ends with a 0 byte, and lasts as long as the markup. */
const char* fontbake_markup_string(const FontbakeMarkup* markup);
size_t fontbake_markup_length(const FontbakeMarkup* markup);
/* Points a box at the markup's spans. */
void fontbake_use_markup(FontbakeBox* box, const FontbakeMarkup* markup);
/* Copies a string into `escaped`, so that none of it is read as a tag. It returns the size of the copy, with its 0
 * byte. If `capacity` is less than that, it writes an empty string. */
size_t fontbake_escape_markup(const char* string, size_t length, char* escaped, size_t capacity);

/* A layout is a box that is laid out once, to be drawn many times, animated or edited. */

typedef struct FontbakeLayout FontbakeLayout;

/* Lays out a string in the text's font and style, and copies all that it needs. A bad box is reported when you draw. */
FontbakeLayout* fontbake_layout(const FontbakeText* text, const FontbakeBox* box, const char* string, size_t length);
void fontbake_free_layout(FontbakeLayout* layout);
FontbakeFit fontbake_layout_fit(const FontbakeLayout* layout);
size_t fontbake_layout_character_count(const FontbakeLayout* layout);

/* Draws the first `reveal` characters, moved by a shift. In a box that clips, the shift scrolls the text. */
FontbakeStatus fontbake_layout_draw(const FontbakeLayout* layout, FontbakeTarget* target, int shift_x, int shift_y,
                                    size_t reveal);

typedef struct FontbakePose {
  FontbakePoint position;
  FontbakeColor color;
  FontbakeTransform transform; /* It acts about the glyph's middle. Only a quad target can draw it. */
} FontbakePose;

/* Your function of this type changes one glyph's pose. `character` is counted as for `reveal`, and `offset` is in
 * bytes. */
typedef void (*FontbakeChangePose)(void* user, FontbakePose* pose, size_t character, size_t offset);
/* Puts each glyph back in its place, and then calls `change` for it, unless that is NULL. */
void fontbake_layout_animate(FontbakeLayout* layout, FontbakeChangePose change, void* user);

/* Returns the caret before a byte, in text that is drawn with this shift. The caret is 0 wide and a line high. */
FontbakeRect fontbake_layout_caret_at(const FontbakeLayout* layout, size_t offset, int shift_x, int shift_y);
/* Returns the offset whose caret is nearest to a point, in text that is drawn with this shift. */
size_t fontbake_layout_offset_at(const FontbakeLayout* layout, int x, int y, int shift_x, int shift_y);
/* These return the offset of the next or the previous character. */
size_t fontbake_layout_next_caret(const FontbakeLayout* layout, size_t offset);
size_t fontbake_layout_previous_caret(const FontbakeLayout* layout, size_t offset);
/* Returns how many rectangles cover the text between two offsets, when it is drawn with this shift. It writes up to
 * `capacity` of them. */
size_t fontbake_layout_selection(const FontbakeLayout* layout, size_t from, size_t to, int shift_x, int shift_y,
                                 FontbakeRect* rects, size_t capacity);
/* Returns a shift that makes the caret at `offset` visible. It is as near as possible to the shift that you pass. */
FontbakePoint fontbake_layout_scroll_to(const FontbakeLayout* layout, size_t offset, int shift_x, int shift_y);

#ifdef __cplusplus
}
#endif

#endif
