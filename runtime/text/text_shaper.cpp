// Render, RenderCenter and Measure for shaped text.
#include <fontbake/text_shaper.hpp>

#include "draw_call.hpp"
#include "shaped_ruler.hpp"

namespace fontbake {
namespace {

// Marks and slanting scripts put ink farther from its line than the glyphs' own offsets say.
constexpr int kLinesOfReach = 4;

class Painter final : public LineSink {
 public:
  Painter(DrawCall& call, Point origin, Layer layer, Color color)
      : call_(call), origin_(origin), layer_(layer), color_(color) {}

  void OnGlyph(const Font& /*font*/, GlyphId glyph, Point pen, const char* /*at*/) override {
    const Style& style = call_.typesetter().style();
    call_.DrawGlyph(glyph, {origin_.x + pen.x * style.scale_x, origin_.y + pen.y * style.scale_y}, layer_, color_);
  }

 private:
  DrawCall& call_;
  Point origin_;
  Layer layer_;
  Color color_;
};

}  // namespace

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
        Painter painter(call, {left, top}, pass.layer, pass.ColorFor(color));
        ruler.Place(line, end, end, painter);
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
