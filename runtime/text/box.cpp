#include <fontbake/text.hpp>

#include "box_typesetter.hpp"
#include "mixed_painter.hpp"

namespace fontbake {
namespace {

BoxFit DrawPassInOneFont(DrawCall& call, BoxTypesetter& box, const Pass& pass) {
  call.SetPass(pass);
  return box.ForEachLine([&](const Line& line, Point origin) {
    origin = {origin.x + pass.shift.x, origin.y + pass.shift.y};
    Pen pen;
    if (box.is_simply_shaped()) {
      box.DrawShaped(call, line, origin, pass);
    } else {
      if (call.IsAbove(origin.y) || call.IsBelow(origin.y)) return;
      box.ForEachRun(line, [&](const char* begin, const char* end, Color run_color) {
        return call.DrawRun(pen, origin, begin, end, pass.layer, pass.ColorFor(run_color)) == end;
      });
    }
    if (line.suffix.empty()) return;
    const Color suffix_color = pass.ColorFor(box.SuffixColor(line));
    if (suffix_color.a == 0) return;
    pen = {};
    call.DrawRun(pen, box.SuffixOrigin(line, origin), line.suffix.data(), line.suffix.data() + line.suffix.size(),
                 pass.layer, suffix_color);
  });
}

BoxFit DrawLines(DrawCall& call, BoxTypesetter& box) {
  BoxFit fit;
  if (box.is_plain() || box.is_simply_shaped()) {
    for (const Pass& pass : Passes(call.typesetter().font(), call.typesetter().style()))
      fit = DrawPassInOneFont(call, box, pass);
    return fit;
  }
  MixedPainter painter(call);
  box.ForEachFont([&](const Font& font) { painter.AddFont(font); });
  const auto draw = [&](const Font& font, GlyphId glyph, Point at, Color color, const char* /*byte*/) {
    painter.Draw(font, glyph, at, color);
  };
  painter.ForEachPass([&] {
    fit = box.ForEachLine([&](const Line& line, Point origin) {
      box.Place(line, origin, line.end, draw, [](const PlacedCluster& /*cluster*/) {});
    });
  });
  return fit;
}

BoxFit NoLines(std::string_view text) { return {{}, 0, text.size(), true}; }

BoxFit MeasureLines(BoxTypesetter& box, std::string_view text) {
  return box.lacks_shaper() ? NoLines(text) : box.ForEachLine([](const Line& /*line*/, Point /*origin*/) {});
}

}  // namespace

BoxFit MeasureBox(const Font& font, Rect box, std::string_view text, const BoxOptions& options, const Style& style) {
  if (FaultOf(options, style, font) != DrawCause::None) return NoLines(text);
  BoxTypesetter lines(font, style, box, text, options);
  return MeasureLines(lines, text);
}

BoxResult Text::RenderBox(Rect box, std::string_view text, const BoxOptions& options) {
  DrawCall call(*target_, font_, style_);
  if (const DrawCause fault = FaultOf(options, style_, font_); fault != DrawCause::None) {
    call.Fail(Refusal(fault));
    return {call.Finish(), NoLines(text)};
  }
  if (Clips(options.overflow)) call.ClipTo(box);

  BoxTypesetter lines(font_, style_, box, text, options);
  if (lines.lacks_shaper()) call.Fail({DrawError::NeedsShaper});
  const BoxFit fit = call.can_draw() && style_.color.a != 0 ? DrawLines(call, lines) : MeasureLines(lines, text);
  return {call.Finish(), fit};
}

}  // namespace fontbake
