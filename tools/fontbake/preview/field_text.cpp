#include "preview/field_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <memory>

#include <fontbake/quads.hpp>
#include <fontbake/text.hpp>

namespace fontbake::tool {
namespace {

// A preview turns nothing, so two corners describe a quad.
struct Quad {
  const Page& page;
  const QuadVertex &top_left, &bottom_right;
};

DrawResult ForEachQuad(const Font& font, std::string_view text, const Style& style,
                       const std::function<void(const Quad&)>& visit) {
  std::function<void(const QuadDraw&)> take = [&](const QuadDraw& draw) {
    for (int i = 0; i < draw.vertex_count; i += 4)
      visit({font.pages()[draw.page], draw.vertices[i], draw.vertices[i + 2]});
  };
  const auto flush = [](void* user, QuadList list) {
    for (const QuadDraw& draw : list) (*static_cast<decltype(take)*>(user))(draw);
    return true;
  };
  const auto storage = std::make_unique<QuadStorage<256>>();
  QuadTarget target(storage->buffer(), {flush, &take});
  return Text(font, target, style).Render(0, 0, text);
}

// The first pixel whose centre is not before this place, which is the GPU's rule for a quad's sides.
int PixelAt(double place) { return static_cast<int>(std::clamp(std::ceil(place - 0.5), -5e8, 5e8)); }

// `inset` is in the font's pixels.
Rect PixelsOf(const Quad& quad, double zoom, double inset = 0) {
  const int left = PixelAt((quad.top_left.x + inset) * zoom), top = PixelAt((quad.top_left.y + inset) * zoom);
  return {left, top, PixelAt((quad.bottom_right.x - inset) * zoom) - left,
          PixelAt((quad.bottom_right.y - inset) * zoom) - top};
}

using Texel = std::array<double, 4>;  // R, G, B and A, from 0 to 255.

Texel SampleBilinearly(const Page& page, double u, double v) {
  const double x = u * page.width - 0.5, y = v * page.height - 0.5;
  const int left = static_cast<int>(std::floor(x)), top = static_cast<int>(std::floor(y));
  Texel sum{};
  for (const int row : {top, top + 1}) {
    for (const int column : {left, left + 1}) {
      const Color color = page.color(std::clamp(column, 0, page.width - 1), std::clamp(row, 0, page.height - 1));
      const double weight = (1 - std::abs(x - column)) * (1 - std::abs(y - row));
      sum = {sum[0] + weight * color.r, sum[1] + weight * color.g, sum[2] + weight * color.b,
             sum[3] + weight * color.a};
    }
  }
  return sum;
}

// `screen_range` is how many of the picture's pixels a field's 0 to 255 spans.
Color Shade(const Texel& texel, PageKind kind, double screen_range) {
  const auto byte = [](double value) { return static_cast<int>(std::lround(std::clamp(value, 0.0, 255.0))); };
  const auto [red, green, blue, alpha] = texel;
  if (!IsField(kind)) return {byte(red), byte(green), byte(blue), byte(alpha)};
  const double distance = kind == PageKind::Sdf ? alpha : std::clamp(blue, std::min(red, green), std::max(red, green));
  return {255, 255, 255, byte(127.5 + (distance - 127.5) * screen_range)};
}

}  // namespace

DrawResult DrawFieldText(const Font& font, std::string_view text, const Style& style, double zoom, Point at,
                         Canvas& canvas) {
  // Below 1, the blank texels round a glyph would not be transparent.
  const double screen_range = std::max(font.info().distance_range * zoom, 1.0);
  const Rect visible{-at.x, -at.y, canvas.bounds().width, canvas.bounds().height};
  return ForEachQuad(font, text, style, [&](const Quad& quad) {
    const QuadVertex &first = quad.top_left, &last = quad.bottom_right;
    const Rect area = Intersect(PixelsOf(quad, zoom), visible);
    for (int y = area.y; y < area.bottom(); ++y) {
      const double v = first.v + (last.v - first.v) * ((y + 0.5) / zoom - first.y) / (last.y - first.y);
      for (int x = area.x; x < area.right(); ++x) {
        const double u = first.u + (last.u - first.u) * ((x + 0.5) / zoom - first.x) / (last.x - first.x);
        const Color color = Shade(SampleBilinearly(quad.page, u, v), quad.page.holds, screen_range);
        if (color.a != 0) canvas.Fill({at.x + x, at.y + y, 1, 1}, Multiply(color, first.color));
      }
    }
  });
}

DrawResult MeasureFieldText(const Font& font, std::string_view text, const Style& style, double zoom, Rect& extent) {
  const Size lines = Measure(font, text, style);
  extent = {0, 0, PixelAt(lines.width * zoom), PixelAt(lines.height * zoom)};
  return ForEachQuad(font, text, style, [&](const Quad& quad) {
    const Rect ink = PixelsOf(quad, zoom, IsField(quad.page.holds) ? font.info().distance_range / 2.0 : 0);
    if (!ink.empty()) extent = Union(extent, ink);
  });
}

}  // namespace fontbake::tool
