#include <fontbake/text.hpp>

#include <cstdio>
#include <cstdlib>

#include <fontbake/text_shaper.hpp>

#include "draw_call.hpp"
#include "shaping_need.hpp"

namespace fontbake {
namespace {

enum class Anchor : std::uint8_t { TopLeft, Center };

// The first line goes on from `pen`.
inline void DrawLayer(DrawCall& call, Point point, Anchor anchor, Pen pen, std::string_view text, Layer layer,
                      Color color) {
  const Typesetter& typesetter = call.typesetter();
  int top = point.y;
  if (anchor == Anchor::Center) top -= typesetter.HeightOf(1 + std::count(text.begin(), text.end(), '\n')) / 2;
  const char* const end = text.data() + text.size();
  for (const char* next = text.data(); !call.IsBelow(top); ++next, top += typesetter.line_step(), pen = {}) {
    if (!call.IsAbove(top)) {
      const int left = anchor == Anchor::Center ? point.x - typesetter.WidthOf(next, end) / 2 : point.x;
      next = call.DrawRun(pen, {left, top}, next, end, layer, color);
    }
    if ((next = EndOfLine(next, end)) == end) break;
  }
}

DrawResult DrawRest(const Text& text, Point point, Anchor anchor, const Pen& pen, std::string_view string,
                    Color color) {
  DrawCall call(text.target(), text.font(), text.style());
  const ShapingNeed need = NeedOf(text.font(), string, text.style());
  if (need == ShapingNeed::Unmet) call.Fail({DrawError::NeedsShaper});
  if (call.can_draw() && color.a != 0) {
    point = {ClampCoordinate(point.x), ClampCoordinate(point.y)};
    if (need == ShapingNeed::Met) {
      text.style().shaper->Draw(call, point, anchor == Anchor::Center, string, color);
    } else if (Passes::IsFillAlone(text.font(), text.style())) {
      DrawLayer(call, point, anchor, pen, string, Layer::Fill, color);
    } else {
      for (const Pass& pass : Passes(text.font(), text.style())) {
        call.SetPass(pass);
        DrawLayer(call, {point.x + pass.shift.x, point.y + pass.shift.y}, anchor, pen, string, pass.layer,
                  pass.ColorFor(color));
      }
    }
  }
  return call.Finish();
}

FONTBAKE_INLINE DrawResult Draw(const Text& text, Point point, Anchor anchor, std::string_view string, Color color) {
  Pen pen;
#ifndef __OPTIMIZE_SIZE__
  if (anchor == Anchor::TopLeft && !string.empty()) {
    const char* const end = string.data() + string.size();
    const char* const rest =
        DrawCall::DrawPlainStart(text.target(), text.font(), text.style(), pen, point, string.data(), end, color);
    if (rest == end) return {};
    string = {rest, static_cast<std::size_t>(end - rest)};
  }
#endif
  return DrawRest(text, point, anchor, pen, string, color);
}

DrawResult Refuse(const Text& text, DrawError error) {
  DrawCall call(text.target(), text.font(), text.style());
  call.Fail({error});
  return call.Finish();
}

FONTBAKE_PRINTF(5, 0)
DrawResult DrawFormatted(const Text& text, Point point, Anchor anchor, Color color, const char* format,
                         std::va_list arguments) {
  char on_stack[1024];
  std::va_list first_try;
  va_copy(first_try, arguments);
  const int result = std::vsnprintf(on_stack, sizeof on_stack, format, first_try);
  va_end(first_try);
  if (result < 0) return Refuse(text, DrawError::BadFormat);
  const auto length = static_cast<std::size_t>(result);
  if (length < sizeof on_stack) return Draw(text, point, anchor, {on_stack, length}, color);

  char* const on_heap = static_cast<char*>(std::malloc(length + 1));
  if (on_heap == nullptr) return Refuse(text, DrawError::OutOfMemory);
  std::vsnprintf(on_heap, length + 1, format, arguments);
  const DrawResult drawn = Draw(text, point, anchor, {on_heap, length}, color);
  std::free(on_heap);
  return drawn;
}

}  // namespace

DrawResult Text::Render(int x, int y, std::string_view text, Color color) {
  return Draw(*this, {x, y}, Anchor::TopLeft, text, color);
}

DrawResult Text::RenderCenter(int x, int y, std::string_view text, Color color) {
  return Draw(*this, {x, y}, Anchor::Center, text, color);
}

// This is the body of each variadic function. It is a macro, because such a function cannot pass `...` on to another.
#define FONTBAKE_DRAW_FORMATTED(anchor, color)                                             \
  std::va_list arguments;                                                                  \
  va_start(arguments, format);                                                             \
  const DrawResult drawn = DrawFormatted(*this, {x, y}, anchor, color, format, arguments); \
  va_end(arguments);                                                                       \
  return drawn

DrawResult Text::printf(int x, int y, const char* format, ...) {
  FONTBAKE_DRAW_FORMATTED(Anchor::TopLeft, style_.color);
}

DrawResult Text::printf(int x, int y, Color color, const char* format, ...) {
  FONTBAKE_DRAW_FORMATTED(Anchor::TopLeft, color);
}

DrawResult Text::printfc(int x, int y, const char* format, ...) {
  FONTBAKE_DRAW_FORMATTED(Anchor::Center, style_.color);
}

DrawResult Text::printfc(int x, int y, Color color, const char* format, ...) {
  FONTBAKE_DRAW_FORMATTED(Anchor::Center, color);
}

DrawResult Text::vprintf(int x, int y, Color color, const char* format, std::va_list arguments) {
  return DrawFormatted(*this, {x, y}, Anchor::TopLeft, color, format, arguments);
}

DrawResult Text::vprintfc(int x, int y, Color color, const char* format, std::va_list arguments) {
  return DrawFormatted(*this, {x, y}, Anchor::Center, color, format, arguments);
}

}  // namespace fontbake
