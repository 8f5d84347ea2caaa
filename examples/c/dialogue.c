/* This C99 program shows a dialogue with a typewriter, pages and a menu. It needs no window: a script presses the keys,
 * and a picture shows some of the frames. Usage: c_dialogue_example FONT PICTURE.ppm */
#include <stdio.h>
#include <string.h>

#include <fontbake/fontbake.h>

enum { Width = 320, Height = 120, ChoiceCount = 3 };
typedef enum { NoKey, KeyNext, KeyDown } Key;

static const char speech[] =
    "Welcome, traveller. The [color=#FFD040]golden key[/color] opens the tower, and I am the only one who sells it. "
    "It costs [color=#80FF80]12 coins[/color]. Will you buy it?";
static const char* const choices[ChoiceCount] = {"Yes, please", "No, thank you", "Tell me all about the tower first"};

typedef struct Dialogue {
  FontbakeMarkup* markup;
  FontbakeBox box;
  FontbakeFit fit;
  int choice;
} Dialogue;

static int shows_menu(const Dialogue* dialogue) {
  return dialogue->fit.revealed && dialogue->fit.rest == fontbake_markup_length(dialogue->markup);
}

/* One press of KeyNext shows the whole page, and a second press turns it. */
static void update(Dialogue* dialogue, Key key) {
  if (shows_menu(dialogue)) {
    if (key == KeyDown) dialogue->choice = (dialogue->choice + 1) % ChoiceCount;
  } else if (key != KeyNext) {
    if (!dialogue->fit.revealed) dialogue->box.reveal += 1;
  } else if (!dialogue->fit.revealed) {
    dialogue->box.reveal = FONTBAKE_ALL_CHARACTERS;
  } else {
    dialogue->box.start = dialogue->fit.rest;
    dialogue->box.reveal = 0;
  }
}

static void draw(Dialogue* dialogue, FontbakeText* text) {
  const int line_height = fontbake_measure(text, "").height;
  fontbake_set_color(text, 255, 255, 255, 255);
  fontbake_render_box_with(text, &dialogue->box, fontbake_markup_string(dialogue->markup), FONTBAKE_TERMINATED,
                           &dialogue->fit);
  if (!shows_menu(dialogue)) return;

  for (int i = 0; i < ChoiceCount; ++i) {
    const FontbakeBox row = {
        .rect = {Width / 2, Height - 4 - (ChoiceCount - i) * line_height, Width / 2 - 8, line_height},
        .overflow = FONTBAKE_OVERFLOW_ELLIPSIS,
        .no_wrap = 1};
    fontbake_set_color(text, 255, 255, 255, i == dialogue->choice ? 255 : 130);
    fontbake_render_box_with(text, &row, choices[i], FONTBAKE_TERMINATED, NULL);
    if (i == dialogue->choice) fontbake_render(text, row.rect.x - line_height, row.rect.y, ">");
  }
}

int main(int argc, char** argv) {
  /* Each step presses a key and lasts for some frames. Its last frame goes into the picture. */
  static const struct {
    int frames;
    Key key;
  } script[] = {{40, NoKey}, {1, KeyNext}, {15, KeyNext}, {200, NoKey}, {1, KeyDown}};
  enum { StepCount = sizeof script / sizeof script[0] };
  static uint8_t screens[StepCount][Height][Width][3];

  FontbakeError error = {"usage: c_dialogue_example FONT PICTURE.ppm"};
  FontbakeFont* font = argc == 3 ? fontbake_load_font(argv[1], &error) : NULL;
  if (font == NULL) return puts(error.message), 1;
  Dialogue dialogue = {.markup = fontbake_parse_markup(speech, FONTBAKE_TERMINATED, NULL, &error),
                       .box = {.rect = {8, 6, Width - 16, 2 * fontbake_font_info(font).line_height}, .typewriter = 1}};
  if (dialogue.markup == NULL) return puts(error.message), 1;
  fontbake_use_markup(&dialogue.box, dialogue.markup);

  FontbakeTarget* target = fontbake_surface_target(NULL, 0, 0, 0, FONTBAKE_RGB888);
  FontbakeText* text = fontbake_text(font, target);
  FontbakeStatus status = FONTBAKE_OK;
  for (int step = 0; step < StepCount; ++step) {
    fontbake_set_surface(target, screens[step], Width, Height, Width * 3, FONTBAKE_RGB888);
    for (int frame = 1; frame <= script[step].frames && status == FONTBAKE_OK; ++frame) {
      update(&dialogue, frame == 1 ? script[step].key : NoKey);
      memset(screens[step], step % 2 == 0 ? 24 : 40, sizeof screens[step]);
      fontbake_begin(target);
      draw(&dialogue, text);
      status = fontbake_end(target);
    }
  }
  if (status != FONTBAKE_OK) puts(fontbake_explain(target, status));
  fontbake_free_text(text);
  fontbake_free_target(target);
  fontbake_free_markup(dialogue.markup);
  fontbake_free_font(font);
  if (status != FONTBAKE_OK) return 1;

  FILE* picture = fopen(argv[2], "wb");
  if (picture == NULL) return perror(argv[2]), 1;
  fprintf(picture, "P6 %d %d 255\n", Width, Height * StepCount);
  const uint8_t* const bytes = (const uint8_t*)screens;
  const size_t size = sizeof screens;
  for (size_t i = 0; i < size; i += 3) fprintf(picture, "%c%c%c", bytes[i + 2], bytes[i + 1], bytes[i]);
  return fclose(picture) != 0;
}
