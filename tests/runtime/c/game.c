#include "game.h"

FontbakeStatus game_draw_spans(FontbakeText* text, FontbakeBox box, const FontbakeFont* other, const char* string,
                               size_t length, FontbakeFit* fit) {
  const FontbakeColorSpan colors[] = {{2, 4, {255, 0, 0, 255}}, {4, 9, {255, 0, 0, 255}}};
  const FontbakeFontSpan fonts[] = {{5, 7, other}, {7, 14, other}};
  box.color_spans = colors;
  box.font_spans = fonts;
  box.color_span_count = box.font_span_count = 2;
  return fontbake_render_box_with(text, &box, string, length, fit);
}

void game_wave(void* user, FontbakePose* pose, size_t character, size_t offset) {
  pose->position.y += (int)character;
  pose->color.g = (uint8_t)offset;
  fontbake_transform_turn(&pose->transform, *(float*)user);
}

size_t game_read_draws(const FontbakeDraw* draws, size_t count, float* numbers) {
  float* next = numbers;
  for (const FontbakeDraw* draw = draws; draw != draws + count; ++draw) {
    *next++ = draw->texture != NULL ? *(float*)draw->texture : -1;
    *next++ = (float)draw->page;
    *next++ = draw->kind;
    *next++ = draw->distance_range;
    *next++ = (float)draw->vertex_count;
    for (int i = 0; i < draw->index_count; ++i) {
      const FontbakeVertex vertex = draw->vertices[draw->indices[i]];
      *next++ = vertex.x;
      *next++ = vertex.y;
      *next++ = vertex.color.g;
      *next++ = vertex.v;
      *next++ = draw->outlines != NULL ? draw->outlines[draw->indices[i]] : -1;
    }
  }
  return (size_t)(next - numbers);
}

#ifdef FONTBAKE_PS2
FontbakeTarget* game_ps2_target(void* memory, size_t bytes) {
  static const FontbakeGsRegister restore[] = {{0x47, 0x30000}, {0x42, 0x8000000044}};
  return fontbake_ps2_target_with_restore(memory, bytes, 100, NULL, restore, 2);
}
#endif

#define EXPECT(condition) \
  if (!(condition)) return __LINE__

int game_pass_nulls(const FontbakeFont* font, FontbakeTarget* surface, FontbakeTarget* quads) {
  const FontbakeBox box = {.rect = {0, 0, 50, 50}};
  const FontbakeColor white = {255, 255, 255, 255};
  const FontbakeSource source = {0};
  const FontbakeTransform identity = fontbake_identity();
  const FontbakeDraw* draws;
  FontbakeFont* opened;
  FontbakeFit fit;
  const char* rest;
  size_t count;
  uint32_t pixel;

  EXPECT(!fontbake_load_font(NULL, NULL) && !fontbake_load_classic_pair(NULL, NULL) && !fontbake_load_fbf(NULL, NULL));
  EXPECT(!fontbake_load_font_from_memory(NULL, 2, NULL) && !fontbake_load_fbf_in_place(NULL, NULL));
  EXPECT(fontbake_open_fbf(NULL, &opened, NULL) == FONTBAKE_BAD_ARGUMENT && opened == NULL);
  EXPECT(fontbake_open_font(&source, NULL, NULL) == FONTBAKE_BAD_ARGUMENT);
  EXPECT(fontbake_open_bff(&source, &opened, NULL) == FONTBAKE_BAD_OPTION);
  EXPECT(!fontbake_with_fallbacks(NULL, NULL, 0, NULL) && !fontbake_with_fallbacks(font, NULL, 1, NULL));
  EXPECT(!fontbake_resolve_distance_field(NULL, NULL) && !fontbake_make_font(NULL, NULL));
  EXPECT(!fontbake_font_info(NULL).pitch && !fontbake_page(NULL, 0).pixels && !fontbake_page(font, -1).pixels);
  EXPECT(!fontbake_character(NULL, 0) && !fontbake_character(font, 1 << 30) && fontbake_kerning(NULL, 1, 2) == 0);
  EXPECT(!fontbake_find_glyph(NULL, 'a', NULL) && !fontbake_find_glyph(font, 0xFFFFFFFF, NULL));

  EXPECT(fontbake_begin(NULL) == FONTBAKE_BAD_TARGET && fontbake_end(NULL) == FONTBAKE_BAD_TARGET);
  EXPECT(fontbake_prepare(NULL, font) == FONTBAKE_BAD_TARGET && fontbake_prepare(quads, NULL) == FONTBAKE_BAD_ARGUMENT);
  EXPECT(!fontbake_visible(NULL).width && !fontbake_system_code(NULL));
  fontbake_release(NULL, font);
  fontbake_release(quads, NULL);
  fontbake_set_clip(NULL, 0, 0, 1, 1);
  fontbake_reset_clip(NULL);
  for (int i = 0; i < 2; ++i) {
    FontbakeTarget *no_surface = i ? quads : NULL, *no_quads = i ? surface : NULL;
    EXPECT(fontbake_set_surface(no_surface, NULL, 0, 0, 0, 0) == FONTBAKE_BAD_TARGET);
    EXPECT(fontbake_set_palette(no_surface, &white, 1) == FONTBAKE_BAD_TARGET);
    EXPECT(fontbake_pixel_of(no_surface, white, &pixel) == FONTBAKE_BAD_TARGET);
    EXPECT(fontbake_quad_list(no_quads, &draws, &count) == FONTBAKE_BAD_TARGET && count == 0);
    EXPECT(fontbake_set_texture(no_quads, font, 0, NULL) == FONTBAKE_BAD_TARGET);
    EXPECT(fontbake_set_transform(no_quads, &identity) == FONTBAKE_BAD_TARGET);
    EXPECT(fontbake_reset_transform(no_quads) == FONTBAKE_BAD_TARGET);
#ifdef FONTBAKE_PS2
    EXPECT(fontbake_ps2_set_z(no_quads, 1) == FONTBAKE_BAD_TARGET && *fontbake_ps2_error_message(no_quads));
    EXPECT(fontbake_ps2_upload(no_quads, font) == FONTBAKE_BAD_TARGET && !fontbake_ps2_measure_font(NULL, 0, NULL));
#endif
  }
  EXPECT(fontbake_pixel_of(surface, white, NULL) == FONTBAKE_BAD_ARGUMENT);
  EXPECT(fontbake_quad_list(quads, NULL, NULL) == FONTBAKE_BAD_ARGUMENT);
  EXPECT(fontbake_set_texture(quads, font, 99, NULL) == FONTBAKE_BAD_ARGUMENT);
  EXPECT(fontbake_set_transform(quads, NULL) == FONTBAKE_BAD_ARGUMENT);
  EXPECT(fontbake_texture_pixels(font, 0, NULL, 0) == FONTBAKE_BAD_ARGUMENT);
  fontbake_transform_move(NULL, 1, 1);
  fontbake_transform_then(NULL, NULL);
  fontbake_transform_apply(&identity, NULL, NULL);

  EXPECT(!fontbake_text(NULL, surface) && !fontbake_style(NULL).scale_x && !fontbake_measure(NULL, "a").height);
  EXPECT(fontbake_render(NULL, 0, 0, "a") == FONTBAKE_BAD_ARGUMENT);
  EXPECT(fontbake_printfc(NULL, 0, 0, "%d", 1) == FONTBAKE_BAD_ARGUMENT);
  EXPECT(fontbake_render_box_with(NULL, &box, "abc", 3, &fit) == FONTBAKE_BAD_ARGUMENT && fit.rest == 3);
  EXPECT(fontbake_set_direction(NULL, 0) == FONTBAKE_BAD_ARGUMENT);
  fontbake_set_style(NULL, NULL);
  fontbake_set_color(NULL, 1, 2, 3, 4);
  fontbake_set_outline_width(NULL, 1);

  EXPECT(!fontbake_parse_markup(NULL, 1, NULL, NULL) && !fontbake_markup_string(NULL) && !fontbake_markup_length(NULL));
  EXPECT(fontbake_escape_markup(NULL, 1, NULL, 9) == 1 && !fontbake_layout(NULL, &box, "a", 1));
  fontbake_use_markup(NULL, NULL);
  EXPECT(fontbake_layout_draw(NULL, surface, 0, 0, 1) == FONTBAKE_BAD_ARGUMENT);
  EXPECT(!fontbake_layout_fit(NULL).lines && !fontbake_layout_character_count(NULL));
  EXPECT(!fontbake_layout_caret_at(NULL, 0, 1, 1).height && !fontbake_layout_offset_at(NULL, 1, 1, 1, 1));
  EXPECT(!fontbake_layout_next_caret(NULL, 0) && !fontbake_layout_previous_caret(NULL, 2));
  EXPECT(!fontbake_layout_selection(NULL, 0, 1, 1, 1, NULL, 1) && !fontbake_layout_scroll_to(NULL, 0, 1, 1).x);
  fontbake_layout_animate(NULL, NULL, NULL);

  FontbakeText* text = fontbake_text(font, surface);
  EXPECT(fontbake_render_n(text, 0, 0, NULL, 0) == FONTBAKE_OK && !fontbake_measure(text, NULL).height);
  EXPECT(fontbake_render_box(text, 0, 0, 9, 9, NULL, &rest) == FONTBAKE_BAD_ARGUMENT && *rest == 0);
  EXPECT(!fontbake_measure_box(text, NULL, "a", 1).lines && !fontbake_layout(text, NULL, "a", 1));
  fontbake_begin(surface);
  fontbake_render_center(text, 0, 0, NULL);
  EXPECT(fontbake_end(surface) == FONTBAKE_BAD_ARGUMENT);
  fontbake_free_text(text);

  text = fontbake_text(font, NULL);
  EXPECT(fontbake_render(text, 0, 0, "a") == FONTBAKE_BAD_TARGET && fontbake_measure(text, "a").height > 0);
  fontbake_free_text(text);
  return 0;
}
