#include "handles.hpp"

using namespace fontbake;

static_assert(FONTBAKE_OUTLINE_TOO_WIDE == static_cast<int>(DrawError::OutlineTooWide));

const char* fontbake_status_message(FontbakeStatus status) {
  if (status == FONTBAKE_BAD_TARGET) return "the target is unusable; fontbake_explain names the cause";
  if (status == FONTBAKE_BAD_STYLE) return "the style or the box is unusable; fontbake_explain names the cause";
  if (status == FONTBAKE_BAD_ARGUMENT) return "a pointer is NULL, or a number is out of range";
  if (status >= FONTBAKE_BAD_DATA && status <= FONTBAKE_UNMARKED_FIELD)
    return "the font did not load; the FontbakeError has the cause";
  return DrawResult{static_cast<DrawError>(c::IsUpTo(status, UINT8_MAX) ? status : UINT8_MAX)}.message();
}

const char* fontbake_explain(const FontbakeTarget* target, FontbakeStatus status) {
  const DrawResult last = target != nullptr ? target->last_failure : Refusal(DrawCause::NoTarget);
  const bool has_cause = status == FONTBAKE_BAD_TARGET || status == FONTBAKE_BAD_STYLE;
  return has_cause && status == static_cast<int>(last.code) ? last.message() : fontbake_status_message(status);
}

FontbakeStatus fontbake_begin(FontbakeTarget* target) {
  return target != nullptr ? target->Report(target->target->Begin()) : FONTBAKE_BAD_TARGET;
}

FontbakeStatus fontbake_end(FontbakeTarget* target) {
  return target != nullptr ? target->Report(target->target->End()) : FONTBAKE_BAD_TARGET;
}

FontbakeStatus fontbake_prepare(FontbakeTarget* target, const FontbakeFont* font) {
  if (target == nullptr) return FONTBAKE_BAD_TARGET;
  return font != nullptr ? target->Report(target->target->Prepare(font->font)) : FONTBAKE_BAD_ARGUMENT;
}

void fontbake_release(FontbakeTarget* target, const FontbakeFont* font) {
  if (target != nullptr && font != nullptr) target->target->Release(font->font);
}

void fontbake_set_clip(FontbakeTarget* target, int x, int y, int width, int height) {
  if (target != nullptr) target->target->SetClip({x, y, width, height});
}

void fontbake_reset_clip(FontbakeTarget* target) {
  if (target != nullptr) target->target->ResetClip();
}

FontbakeRect fontbake_visible(const FontbakeTarget* target) {
  return c::ToC(target != nullptr ? target->target->visible() : Rect{});
}

int32_t fontbake_system_code(const FontbakeTarget* target) { return target != nullptr ? target->system_code : 0; }

void fontbake_free_target(FontbakeTarget* target) { delete target; }
