/* These functions are compiled as C, to prove that C lays out the shared structs as C++ does. */
#ifndef FONTBAKE_TESTS_GAME_H
#define FONTBAKE_TESTS_GAME_H

#include <fontbake/fontbake.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Draws with bytes 2 to 9 in red, bytes 5 to 14 in `other`, and the rest of the box as it is given. */
FontbakeStatus game_draw_spans(FontbakeText* text, FontbakeBox box, const FontbakeFont* other, const char* string,
                               size_t length, FontbakeFit* fit);
/* Moves each glyph down by its character's number, and sets its green to its offset. `user` points to an angle. */
void game_wave(void* user, FontbakePose* pose, size_t character, size_t offset);
/* Writes every field and every vertex of some draws as numbers, and returns how many there are. */
size_t game_read_draws(const FontbakeDraw* draws, size_t count, float* numbers);
FontbakeTarget* game_ps2_target(void* memory, size_t bytes);
/* Returns the line of the first call that mistakes a NULL, or 0. */
int game_pass_nulls(const FontbakeFont* font, FontbakeTarget* surface, FontbakeTarget* quads);

#ifdef __cplusplus
}
#endif

#endif
