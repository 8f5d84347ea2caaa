#include "box.hpp"

using namespace fontbake;

FontbakeStatus fontbake_render_box_with(FontbakeText* text, const FontbakeBox* box, const char* string, size_t length,
                                        FontbakeFit* fit) {
  if (text == nullptr || box == nullptr || !c::IsArray(string, length)) {
    if (fit != nullptr) *fit = c::NoFit(string, length);
    return c::RefuseToDraw(text, FONTBAKE_BAD_ARGUMENT);
  }
  const BoxResult result =
      text->text.RenderBox(c::ToRect(box->rect), c::ToString(string, length), c::ToBoxOptions(*box));
  if (fit != nullptr) *fit = c::ToC(result);
  return text->target.Report(result);
}

FontbakeStatus fontbake_render_box(FontbakeText* text, int x, int y, int width, int height, const char* string,
                                   const char** rest) {
  FontbakeBox box{};
  box.rect = {x, y, width, height};
  FontbakeFit fit;
  const FontbakeStatus status = fontbake_render_box_with(text, &box, string, FONTBAKE_TERMINATED, &fit);
  if (rest != nullptr) *rest = string != nullptr ? string + fit.rest : "";
  return status;
}

FontbakeFit fontbake_measure_box(const FontbakeText* text, const FontbakeBox* box, const char* string, size_t length) {
  if (text == nullptr || box == nullptr || !c::IsArray(string, length)) return c::NoFit(string, length);
  return c::ToC(text->text.MeasureBox(c::ToRect(box->rect), c::ToString(string, length), c::ToBoxOptions(*box)));
}
