#include <fontbake/text.hpp>

#include "box_typesetter.hpp"
#include "draw_call.hpp"

namespace fontbake {
namespace {

BoxFit DrawPass(DrawCall& call, BoxTypesetter& box, const Pass& pass, Color color) {
  call.SetPass(pass);
  return box.ForEachLine([&](const Line& line, Point origin) {
    origin = {origin.x + pass.shift.x, origin.y + pass.shift.y};
    if (call.IsAbove(origin.y) || call.IsBelow(origin.y)) return;
    Pen pen;
    box.ForEachRun(line, color, [&](const char* begin, const char* end, Color run_color) {
      return call.DrawRun(pen, origin, begin, end, pass.layer, pass.ColorFor(run_color)) == end;
    });
    if (line.suffix.empty()) return;
    const Color suffix_color = pass.ColorFor(box.SuffixColor(line, color));
    if (suffix_color.a == 0) return;
    pen = {};
    call.DrawRun(pen, box.SuffixOrigin(line, origin), line.suffix.data(), line.suffix.data() + line.suffix.size(),
                 pass.layer, suffix_color);
  });
}

BoxFit MeasureLines(BoxTypesetter& box) {
  return box.ForEachLine([](const Line& /*line*/, Point /*origin*/) {});
}

BoxFit NoLines(std::string_view text) { return {{}, 0, text.size(), true}; }

}  // namespace

BoxFit MeasureBox(const Font& font, Rect box, std::string_view text, const BoxOptions& options, const Style& style) {
  if (!IsValid(style, font) || !IsValid(options)) return NoLines(text);
  const Typesetter typesetter(font, style);
  BoxTypesetter lines(typesetter, box, text, options);
  return MeasureLines(lines);
}

BoxResult Text::RenderBox(Rect box, std::string_view text, const BoxOptions& options) {
  DrawCall call(*target_, font_, style_);
  if (!IsValid(style_, font_) || !IsValid(options)) {
    call.Fail({DrawError::BadStyle});
    return {call.Finish(), NoLines(text)};
  }
  if (options.overflow == Overflow::Clip) call.ClipTo(box);
  BoxTypesetter lines(call.typesetter(), box, text, options);
  BoxFit fit;
  if (call.can_draw() && style_.color.a != 0) {
    for (const Pass& pass : Passes(font_, style_)) fit = DrawPass(call, lines, pass, style_.color);
  } else {
    fit = MeasureLines(lines);
  }
  return {call.Finish(), fit};
}

}  // namespace fontbake
