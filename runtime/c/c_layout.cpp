#include <fontbake/layout.hpp>

#include "box.hpp"
#include "transform.hpp"

using namespace fontbake;

struct FontbakeLayout : Layout {
  using Layout::Layout;
};

FontbakeLayout* fontbake_layout(const FontbakeText* text, const FontbakeBox* box, const char* string, size_t length) {
  if (text == nullptr || box == nullptr || !c::IsArray(string, length)) return nullptr;
  return new FontbakeLayout(text->text.font(), c::ToRect(box->rect), c::ToString(string, length), c::ToBoxOptions(*box),
                            text->text.style());
}

void fontbake_free_layout(FontbakeLayout* layout) { delete layout; }

FontbakeFit fontbake_layout_fit(const FontbakeLayout* layout) {
  return layout != nullptr ? c::ToC(layout->fit()) : FontbakeFit{};
}

size_t fontbake_layout_character_count(const FontbakeLayout* layout) {
  return layout != nullptr ? layout->character_count() : 0;
}

FontbakeStatus fontbake_layout_draw(const FontbakeLayout* layout, FontbakeTarget* target, int shift_x, int shift_y,
                                    size_t reveal) {
  if (target == nullptr) return FONTBAKE_BAD_TARGET;
  if (layout == nullptr) return FONTBAKE_BAD_ARGUMENT;
  return target->Report(layout->Draw(*target->target, {shift_x, shift_y}, reveal));
}

void fontbake_layout_animate(FontbakeLayout* layout, FontbakeChangePose change, void* user) {
  if (layout == nullptr) return;
  layout->Animate([=](GlyphPose& pose, GlyphOrigin origin) {
    if (change == nullptr) return;
    FontbakePose changed{c::ToC(pose.position), c::ToC(pose.color), c::ToC(pose.transform)};
    change(user, &changed, origin.character, origin.offset);
    pose = {{changed.position.x, changed.position.y}, c::ToColor(changed.color), c::ToTransform(changed.transform)};
  });
}

FontbakeRect fontbake_layout_caret_at(const FontbakeLayout* layout, size_t offset, int shift_x, int shift_y) {
  return c::ToC(layout != nullptr ? layout->CaretAt(offset, {shift_x, shift_y}) : Rect{});
}

size_t fontbake_layout_offset_at(const FontbakeLayout* layout, int x, int y, int shift_x, int shift_y) {
  return layout != nullptr ? layout->OffsetAt({x, y}, {shift_x, shift_y}) : 0;
}

size_t fontbake_layout_next_caret(const FontbakeLayout* layout, size_t offset) {
  return layout != nullptr ? layout->NextCaret(offset) : 0;
}

size_t fontbake_layout_previous_caret(const FontbakeLayout* layout, size_t offset) {
  return layout != nullptr ? layout->PreviousCaret(offset) : 0;
}

size_t fontbake_layout_selection(const FontbakeLayout* layout, size_t from, size_t to, int shift_x, int shift_y,
                                 FontbakeRect* rects, size_t capacity) {
  if (layout == nullptr) return 0;
  const std::vector<Rect> all = layout->SelectionRects(from, to, {shift_x, shift_y});
  for (std::size_t i = 0; rects != nullptr && i < capacity && i < all.size(); ++i) rects[i] = c::ToC(all[i]);
  return all.size();
}

FontbakePoint fontbake_layout_scroll_to(const FontbakeLayout* layout, size_t offset, int shift_x, int shift_y) {
  return c::ToC(layout != nullptr ? layout->ScrollTo(offset, {shift_x, shift_y}) : Point{});
}
