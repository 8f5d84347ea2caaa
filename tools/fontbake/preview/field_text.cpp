#include "preview/field_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include <fontbake/quads.hpp>
#include <fontbake/text.hpp>

namespace fontbake::tool {
namespace {

using DrawVisitor = std::function<void(const QuadDraw&)>;

DrawResult ForEachDraw(const Font& font, const Passage& text, const Style& style, const Transform& transform,
                       DrawVisitor visit) {
  const auto flush = [](void* user, QuadList list) {
    for (const QuadDraw& draw : list) (*static_cast<DrawVisitor*>(user))(draw);
    return true;
  };
  const auto storage = std::make_unique<QuadStorage<256>>();
  QuadTarget target(storage->buffer(), {flush, &visit});
  target.SetTransform(transform);
  return text.Render(Text(font, target, style), {});
}

// Returns the first pixel whose centre is not before this place, which is the GPU's rule for a triangle's sides.
int PixelAt(double place) { return static_cast<int>(std::clamp(std::ceil(place - 0.5), -5e8, 5e8)); }

// Returns the pixels of the rectangle round these vertices, less `inset` on each side.
Rect BoundsOf(std::span<const QuadVertex> vertices, double inset = 0) {
  const auto [left, right] = std::ranges::minmax(vertices, {}, &QuadVertex::x);
  const auto [top, bottom] = std::ranges::minmax(vertices, {}, &QuadVertex::y);
  const int x = PixelAt(left.x + inset), y = PixelAt(top.y + inset);
  return {x, y, PixelAt(right.x - inset) - x, PixelAt(bottom.y - inset) - y};
}

using Texel = std::array<double, 4>;  // A texel holds R, G, B and A, from 0 to 255.

Texel SampleBilinearly(const Image& page, double u, double v) {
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

// A field's levels from 0 to 255 span `screen_range` pixels of the picture. An outline is the glyph made wider by
// `fatter` levels, and follows the true distance in alpha.
Color Shade(const Texel& texel, PageKind kind, double screen_range, double fatter) {
  const auto byte = [](double value) { return static_cast<int>(std::lround(std::clamp(value, 0.0, 255.0))); };
  const auto [red, green, blue, alpha] = texel;
  if (!IsField(kind)) return {byte(red), byte(green), byte(blue), byte(alpha)};
  const double sharp = kind == PageKind::Sdf ? alpha : std::clamp(blue, std::min(red, green), std::max(red, green));
  const double distance = fatter > 0 ? std::max(alpha + fatter, sharp) : sharp;
  return {255, 255, 255, byte(127.5 + (distance - 127.5) * screen_range)};
}

// Returns twice the area of the triangle from `a` to `b` to x, y. It is positive if that runs clockwise.
double Area(const QuadVertex& a, const QuadVertex& b, double x, double y) {
  return (a.x - x) * (b.y - y) - (a.y - y) * (b.x - x);
}

// A pixel on a side that two triangles share belongs to the one whose top or left side that is.
bool IsInside(double area, const QuadVertex& a, const QuadVertex& b) {
  return area > 0 || (area == 0 && (b.y < a.y || (b.y == a.y && b.x > a.x)));
}

void DrawTriangle(std::array<QuadVertex, 3> corners, const Image& texture, PageKind kind, double screen_range,
                  double fatter, Canvas& canvas) {
  const QuadVertex &a = corners[0], &b = corners[1], &c = corners[2];
  if (Area(a, b, c.x, c.y) < 0) std::swap(corners[1], corners[2]);
  const Rect bounds = Intersect(BoundsOf(corners), canvas.bounds());
  for (int y = bounds.y; y < bounds.bottom(); ++y) {
    for (int x = bounds.x; x < bounds.right(); ++x) {
      const double of_a = Area(b, c, x + 0.5, y + 0.5), of_b = Area(c, a, x + 0.5, y + 0.5),
                   of_c = Area(a, b, x + 0.5, y + 0.5);
      if (!IsInside(of_a, b, c) || !IsInside(of_b, c, a) || !IsInside(of_c, a, b)) continue;
      const auto mix = [&](double at_a, double at_b, double at_c) {
        return (of_a * at_a + of_b * at_b + of_c * at_c) / (of_a + of_b + of_c);
      };
      Color tint = a.color;  // Only the alpha differs between a glyph's vertices.
      tint.a = static_cast<std::uint8_t>(std::lround(mix(a.color.a, b.color.a, c.color.a)));
      const Color color =
          Shade(SampleBilinearly(texture, mix(a.u, b.u, c.u), mix(a.v, b.v, c.v)), kind, screen_range, fatter);
      if (color.a != 0) canvas.Fill({x, y, 1, 1}, Multiply(color, tint));
    }
  }
}

}  // namespace

DrawResult DrawFieldText(const Font& font, const Passage& text, const Style& style, double zoom, Point at,
                         Canvas& canvas) {
  const Transform transform =
      Transform().Scale(static_cast<float>(zoom)).Move(static_cast<float>(at.x), static_cast<float>(at.y));
  std::vector<Image> textures(font.pages().size());
  return ForEachDraw(font, text, style, transform, [&](const QuadDraw& draw) {
    Image& texture = textures[draw.page];
    if (texture.pixels.empty()) texture = TexturePixels(font, draw.page);
    for (const std::uint16_t* index = draw.indices; index != draw.indices + draw.index_count; index += 3) {
      const double width = draw.outlines != nullptr ? draw.outlines[*index] : 0;
      const double fatter = width > 0 ? 255 * width / draw.distance_range : 0;
      // With a smaller range, the blank texels round a glyph would not be transparent.
      const double screen_range = std::max(draw.distance_range * zoom, 127.5 / (127.5 - fatter));
      DrawTriangle({draw.vertices[index[0]], draw.vertices[index[1]], draw.vertices[index[2]]}, texture, draw.kind,
                   screen_range, fatter, canvas);
    }
  });
}

DrawResult MeasureFieldText(const Font& font, const Passage& text, const Style& style, double zoom, Rect& extent) {
  const Size lines = text.Measure(font, style);
  extent = {0, 0, PixelAt(lines.width * zoom), PixelAt(lines.height * zoom)};
  return ForEachDraw(font, text, style, Transform().Scale(static_cast<float>(zoom)), [&](const QuadDraw& draw) {
    // A quad has half the range round its ink, and half a texel for the filter.
    for (int first = 0; first < draw.vertex_count; first += 4) {
      const Rect ink =
          BoundsOf({draw.vertices + first, 4}, zoom * ((draw.distance_range + 1) / 2 - style.outline_width));
      if (!ink.empty()) extent = Union(extent, ink);
    }
  });
}

}  // namespace fontbake::tool
