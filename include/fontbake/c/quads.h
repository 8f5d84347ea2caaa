/* A quad target turns text into textured triangles, for any GPU (fontbake::runtime). */
#ifndef FONTBAKE_C_QUADS_H
#define FONTBAKE_C_QUADS_H

#include <fontbake/c/basics.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A vertex has the same layout as SDL_Vertex. */
typedef struct FontbakeVertex {
  float x, y;
  FontbakeColor color;
  float u, v;
} FontbakeVertex;

/* Your function of this type draws one list of triangles. It returns 0 if it failed. */
typedef int (*FontbakeDrawQuads)(void* user, void* texture, const FontbakeVertex* vertices, int vertex_count,
                                 const uint16_t* indices, int index_count);
/* Makes a quad target that passes its triangles to `draw`. That function gets no outline widths, so a text with an
 * outline width gives FONTBAKE_BAD_TARGET. For such text, use fontbake_quad_target_with. */
FontbakeTarget* fontbake_quad_target(FontbakeDrawQuads draw, void* user);

/* This is one draw call, with all that a shader needs. QuadDraw in <fontbake/quads.hpp> explains the fields. */
typedef struct FontbakeDraw {
  void* texture;
  int page;
  const FontbakeVertex* vertices;
  const uint16_t* indices;
  int vertex_count, index_count;
  uint8_t kind; /* FONTBAKE_PAGE_... */
  float distance_range;
  const float* outlines;
} FontbakeDraw;

typedef struct FontbakeQuadOptions {
  /* The target calls this function with each finished or full list. Return 0 to report a failure. If you set no
   * function, get the list from fontbake_quad_list. */
  int (*flush)(void* user, const FontbakeDraw* draws, size_t count);
  void* flush_user;
  size_t quad_capacity, draw_capacity; /* By default, the target has room for 2048 quads and 513 draws. */

  /* To use your own memory, give both capacities and these arrays. They must outlive the target. */
  FontbakeVertex* vertices; /* A quad takes 4. */
  uint16_t* indices;        /* A quad takes 6. */
  FontbakeDraw* draws;
  float* outlines; /* A quad takes 4. Only fontbake_set_outline_width needs them. */
} FontbakeQuadOptions;

/* Makes a quad target with options. `options` may be NULL. */
FontbakeTarget* fontbake_quad_target_with(const FontbakeQuadOptions* options);
/* Gives the draw calls. Call it after fontbake_end. The list is valid until you next draw on the target. */
FontbakeStatus fontbake_quad_list(FontbakeTarget* target, const FontbakeDraw** draws, size_t* count);

enum { FONTBAKE_GLSL_330, FONTBAKE_GLSL_ES_300, FONTBAKE_GLSL_ES_100 };
/* Gives the source of the OpenGL shaders for these draws. <fontbake/shader.hpp> lists their inputs. */
FontbakeStatus fontbake_quad_shader(int language, const char** vertex, const char** fragment);

/* Textures. */

/* Your function of this type makes a texture, or returns NULL if it failed. The bytes are RGBA, not premultiplied.
 * They are valid only during the call. */
typedef void* (*FontbakeMakeTexture)(void* user, const uint8_t* rgba, int width, int height);
/* Calls `make` for each page of a font's atlas, and gives the textures to the target. */
FontbakeStatus fontbake_upload_pages(FontbakeTarget* target, const FontbakeFont* font, FontbakeMakeTexture make,
                                     void* user);
/* Copies a page as RGBA into your memory, which needs 4 bytes a pixel. */
FontbakeStatus fontbake_texture_pixels(const FontbakeFont* font, int page, uint8_t* rgba, size_t bytes);
/* Sets the `texture` that draws have for this page. */
FontbakeStatus fontbake_set_texture(FontbakeTarget* target, const FontbakeFont* font, int page, void* texture);

/* Transforms. */

/* A transform maps x, y to (xx * x + xy * y + dx, yx * x + yy * y + dy). */
typedef struct FontbakeTransform {
  float xx, xy, dx;
  float yx, yy, dy;
} FontbakeTransform;

/* Returns the transform that changes nothing. Start from this one. */
FontbakeTransform fontbake_identity(void);
/* Each of these adds one step at the end of `transform`. A turn is clockwise, round the point 0, 0. */
void fontbake_transform_move(FontbakeTransform* transform, float x, float y);
void fontbake_transform_scale(FontbakeTransform* transform, float x, float y);
void fontbake_transform_turn(FontbakeTransform* transform, float radians);
void fontbake_transform_then(FontbakeTransform* transform, const FontbakeTransform* next);
/* Applies the transform to a point. */
void fontbake_transform_apply(const FontbakeTransform* transform, float* x, float* y);
/* Moves, scales and turns all that a quad target draws from now on. */
FontbakeStatus fontbake_set_transform(FontbakeTarget* target, const FontbakeTransform* transform);
FontbakeStatus fontbake_reset_transform(FontbakeTarget* target);

#ifdef __cplusplus
}
#endif

#endif
