// This file draws and measures shaped text in one font and one colour.
#include <fontbake/text_shaper.hpp>

#include "draw_call.hpp"
#include "shaped_ruler.hpp"

namespace fontbake {
namespace {

// Marks and slanting scripts put ink farther from its line than the glyphs' own offsets say.
constexpr int kLinesOfReach = 4;

class Painter final : public StretchSink {
 public:
  Painter(DrawCall& call, const ShapedLine& line) : call_(call), line_(line) {}

  void OnStretch(Stretch& stretch) override {
    const Style& style = call_.typesetter().style();
    const Point origin = call_.typesetter().unit().FromPixels(line_.origin), scale{style.scale_x, style.scale_y};
    const char* const shown_end = line_.shown_end;
    call_.DrawGlyphs(line_.layer, line_.color, [&](auto draw) {
      stretch.Walk(
          [&](GlyphId glyph, Point pen, const char* at) {
            if (at < shown_end) draw(glyph, {origin.x + pen.x * scale.x, origin.y + pen.y * scale.y});
          },
          [](const PlacedCluster& /*cluster*/) {});
    });
  }

 private:
  DrawCall& call_;
  const ShapedLine& line_;
};

}  // namespace

void TextShaper::DrawLine(DrawCall& call, const ShapedLine& line) {
  Painter painter(call, line);
  line.ruler.PlaceStretches(line.begin, line.end, line.end, painter);
}

void TextShaper::Draw(DrawCall& call, Point point, bool centered, std::string_view text, Color color) {
  const Typesetter& typesetter = call.typesetter();
  const Style& style = typesetter.style();
  const Characters characters(text.empty() ? "" : text, typesetter.font(), style);
  const FontRuns fonts(typesetter.font(), characters);
  ShapedRuler ruler(fonts, style);
  if (centered) point.y -= typesetter.HeightOf(1 + std::count(text.begin(), text.end(), '\n')) / 2;
  const int reach = kLinesOfReach * typesetter.HeightOf(1);

  for (const Pass& pass : Passes(typesetter.font(), style)) {
    call.SetPass(pass);
    int top = point.y + pass.shift.y;
    for (const char* line = characters.begin(); !call.IsBelow(top - reach); top += typesetter.line_step()) {
      const char* const end = EndOfLine(line, characters.end());
      if (!call.IsAbove(top + reach)) {
        const int left = point.x + pass.shift.x - (centered ? ruler.AdvanceOf(line, end) * style.scale_x / 2 : 0);
        TextShaper::DrawLine(call, {ruler, line, end, end, {left, top}, pass.layer, pass.ColorFor(color)});
      }
      if (end == characters.end()) break;
      line = end + 1;
    }
  }
}

Size TextShaper::Measure(const Font& font, std::string_view text, const Style& style) {
  const Characters characters(text.empty() ? "" : text, font, style);
  const FontRuns fonts(font, characters);
  ShapedRuler ruler(fonts, style);
  int width = 0;
  std::size_t lines = 1;
  for (const char* line = characters.begin();; ++lines) {
    const char* const end = EndOfLine(line, characters.end());
    width = std::max(width, ruler.AdvanceOf(line, end));
    if (end == characters.end()) break;
    line = end + 1;
  }
  return {width * style.scale_x, Typesetter(font, style).HeightOf(lines)};
}

}  // namespace fontbake
