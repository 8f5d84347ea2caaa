#include "preview/canvas.hpp"

#include <algorithm>
#include <cmath>

#include <fontbake/shaper.hpp>
#include <fontbake/surface.hpp>
#include <fontbake/text.hpp>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "preview/field_text.hpp"

namespace fontbake::tool {
namespace {

// This target draws nothing, and only grows a rectangle round the glyphs that it gets.
class ExtentTarget final : public Target {
 public:
  explicit ExtentTarget(Size lines) : extent_{0, 0, lines.width, lines.height} {}

  const Rect& extent() const { return extent_; }

 private:
  DrawResult OnDraw(const GlyphBatch& batch) override {
    for (const PlacedGlyph& glyph : batch) extent_ = Union(extent_, batch.Destination(glyph));
    return {};
  }
  DrawResult OnPrepare(const Font& /*font*/) override { return {}; }
  void OnRelease(const Font& /*font*/) override {}

  Rect extent_;
};

bool IsFieldFont(const Font& font) { return font.info().distance_range != 0; }

// StyleFor adds a shaper to a style if the font has shaping tables, and a scale if the zoom repeats pixels.
class StyleFor {
 public:
  StyleFor(const Font& font, const Style& style, double zoom) : style_(style) {
    if (!IsFieldFont(font)) style_.scale_x = style_.scale_y = static_cast<int>(zoom);
    if (!font.parts().shaped_characters.empty()) style_.shaper = &shaper_.emplace();
  }

  const Style& style() const { return style_; }

 private:
  std::optional<Shaper> shaper_;
  Style style_;
};

void Check(DrawResult result) {
  if (!result) throw Failure(Concat("cannot draw the preview: ", result.message()));
}

}  // namespace

Style ColorScheme::style() const {
  Style style;
  style.color = text;
  if (outline) style.outline_color = *outline;
  style.outline_width = outline_width;
  return style;
}

Canvas::Canvas(Size size, Color ground)
    : picture_{size.width, size.height, ColorType::Rgba, Bytes(std::size_t{4} * size.width * size.height), {}} {
  Fill(bounds(), ground);
}

StoredImage Canvas::WithStraightAlpha() const {
  StoredImage straight = picture_;
  for (std::size_t at = 0; at < straight.pixels.size(); at += 4) {
    std::uint8_t* pixel = &straight.pixels[at];
    const int alpha = pixel[3];
    if (alpha == 0 || alpha == 255) continue;
    for (int i = 0; i < 3; ++i)
      pixel[i] = static_cast<std::uint8_t>(std::min((pixel[i] * 255 + alpha / 2) / alpha, 255));
  }
  return straight;
}

void Canvas::Fill(const Rect& area, Color color) {
  const Rect visible = Intersect(area, bounds());
  const std::uint8_t channels[] = {color.r, color.g, color.b, 255};
  for (int y = visible.y; y < visible.bottom(); ++y) {
    for (int x = visible.x; x < visible.right(); ++x) {
      std::uint8_t* pixel = At(x, y);
      for (int i = 0; i < 4; ++i) pixel[i] = DivideBy255(channels[i] * color.a + pixel[i] * (255 - color.a));
    }
  }
}

void Canvas::Paste(const Canvas& other, Point at) {
  const StoredImage& from = other.picture_;
  const Rect visible = Intersect({at.x, at.y, from.width, from.height}, bounds());
  for (int y = visible.y; y < visible.bottom(); ++y) {
    const std::size_t first = static_cast<std::size_t>(y - at.y) * from.width + (visible.x - at.x);
    std::copy_n(&from.pixels[first * 4], visible.width * 4, At(visible.x, y));
  }
}

void Canvas::Write(const Font& font, Point at, const Passage& text, const Style& style, double zoom) {
  const StyleFor shaped(font, style, zoom);
  if (IsFieldFont(font)) return Check(DrawFieldText(font, text, shaped.style(), zoom, at, *this));
  SurfaceTarget target({At(0, 0), picture_.width, picture_.height, picture_.width * 4, PixelFormat::Abgr8888});
  Check(text.Render(Text(font, target, shaped.style()), at));
}

Size LinesSize(const Font& font, const Passage& text, const Style& style, double zoom) {
  const Size size = text.Measure(font, StyleFor(font, style, zoom).style());
  if (!IsFieldFont(font)) return size;
  return {static_cast<int>(std::ceil(size.width * zoom)), static_cast<int>(std::ceil(size.height * zoom))};
}

Rect TextExtent(const Font& font, const Passage& text, const Style& style, double zoom) {
  const StyleFor shaped(font, style, zoom);
  if (IsFieldFont(font)) {
    Rect extent;
    Check(MeasureFieldText(font, text, shaped.style(), zoom, extent));
    return extent;
  }
  ExtentTarget target(text.Measure(font, shaped.style()));
  Check(text.Render(Text(font, target, shaped.style()), {}));
  return target.extent();
}

}  // namespace fontbake::tool
