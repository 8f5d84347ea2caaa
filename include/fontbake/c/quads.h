/* Text as textured triangles for any GPU, from C (fontbake::runtime). */
#ifndef FONTBAKE_C_QUADS_H
#define FONTBAKE_C_QUADS_H

#include <fontbake/c/basics.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A vertex is laid out as SDL_Vertex. */
typedef struct FontbakeVertex {
  float x, y;
  FontbakeColor color;
  float u, v;
} FontbakeVertex;

/* Draws one list of triangles, and returns 0 if it failed. */
typedef int (*FontbakeDrawQuads)(void* user, void* texture, const FontbakeVertex* vertices, int vertex_count,
                                 const uint16_t* indices, int index_count);
/* Makes the simple quad target. `draw` cannot know of outline widths, so a text with one gives FONTBAKE_BAD_TARGET. */
FontbakeTarget* fontbake_quad_target(FontbakeDrawQuads draw, void* user);

/* One draw call, with all that a shader needs. QuadDraw in <fontbake/quads.hpp> explains the fields. */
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
  /* This gets the list when it ends or is full, and returns 0 if it failed. Without it, call fontbake_quad_list. */
  int (*flush)(void* user, const FontbakeDraw* draws, size_t count);
  void* flush_user;
  size_t quad_capacity, draw_capacity; /* The target's own memory has 2048 quads and 513 draws by default. */

  /* To use your own memory, give both capacities and these arrays. They must outlive the target. */
  FontbakeVertex* vertices; /* A quad takes 4. */
  uint16_t* indices;        /* A quad takes 6. */
  FontbakeDraw* draws;
  float* outlines; /* A quad takes 4. Only fontbake_set_outline_width needs them. */
} FontbakeQuadOptions;

/* Makes the full quad target. `options` may be NULL. */
FontbakeTarget* fontbake_quad_target_with(const FontbakeQuadOptions* options);
/* Gives what to draw after fontbake_end. The list lasts until you next draw on the target. */
FontbakeStatus fontbake_quad_list(FontbakeTarget* target, const FontbakeDraw** draws, size_t* count);

enum { FONTBAKE_GLSL_330, FONTBAKE_GLSL_ES_300, FONTBAKE_GLSL_ES_100 };
/* Gives the source of the OpenGL shaders for these draws. <fontbake/shader.hpp> lists their inputs. */
FontbakeStatus fontbake_quad_shader(int language, const char** vertex, const char** fragment);

/* Textures. */

/* Makes a texture of straight RGBA bytes, which last only for the call. It returns NULL if it failed. */
typedef void* (*FontbakeMakeTexture)(void* user, const uint8_t* rgba, int width, int height);
/* Calls `make` for each page of a font, and sets the textures. */
FontbakeStatus fontbake_upload_pages(FontbakeTarget* target, const FontbakeFont* font, FontbakeMakeTexture make,
                                     void* user);
/* Copies a page as RGBA into your memory, which needs 4 bytes a pixel. */
FontbakeStatus fontbake_texture_pixels(const FontbakeFont* font, int page, uint8_t* rgba, size_t bytes);
/* Names a page's texture in the draws that use it. */
FontbakeStatus fontbake_set_texture(FontbakeTarget* target, const FontbakeFont* font, int page, void* texture);

/* Transforms. */

/* A transform takes x, y to (xx * x + xy * y + dx, yx * x + yy * y + dy). */
typedef struct FontbakeTransform {
  float xx, xy, dx;
  float yx, yy, dy;
} FontbakeTransform;

/* Returns the transform that changes nothing. Start from this one. */
FontbakeTransform fontbake_identity(void);
/* Each of these adds a step after those that `transform` has. A turn is clockwise, about 0, 0. */
void fontbake_transform_move(FontbakeTransform* transform, float x, float y);
void fontbake_transform_scale(FontbakeTransform* transform, float x, float y);
void fontbake_transform_turn(FontbakeTransform* transform, float radians);
void fontbake_transform_then(FontbakeTransform* transform, const FontbakeTransform* next);
/* Moves a point as the transform would. */
void fontbake_transform_apply(const FontbakeTransform* transform, float* x, float* y);
/* Moves, scales and turns all that a quad target draws from now on. */
FontbakeStatus fontbake_set_transform(FontbakeTarget* target, const FontbakeTransform* transform);
FontbakeStatus fontbake_reset_transform(FontbakeTarget* target);

#ifdef __cplusplus
}
#endif

#endif
