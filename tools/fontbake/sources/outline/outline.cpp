#include "sources/outline/outline.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <type_traits>

#include <fontbake/limits.hpp>

#include "base/arithmetic.hpp"
#include "sources/outline/raster_options.hpp"

#include FT_OUTLINE_H
#include FT_STROKER_H

namespace fontbake::tool {
namespace {

// These types are signed in some versions of FreeType, and unsigned in others.
using PointIndex = std::remove_pointer_t<decltype(FT_Outline::contours)>;
using PointTag = std::remove_pointer_t<decltype(FT_Outline::tags)>;

// Calls `function` on an outline of one contour.
template <class Function>
auto WithContour(FT_Outline view, Function function) {
  auto last = static_cast<PointIndex>(view.n_points - 1);
  view.n_contours = 1;
  view.contours = &last;
  return function(&view);
}

FT_Error Stroke(FT_Stroker stroker, const FT_Outline& view) {
  return WithContour(view, [stroker](FT_Outline* one) { return FT_Stroker_ParseOutline(stroker, one, 0); });
}

// The stroker cuts short the inner corners between lines. Where it does so all round a hole that has closed up, the
// hole opens again, so it gets the lines as straight curves.
FT_Error StrokeHole(FT_Stroker stroker, FT_Outline view) {
  std::vector<FT_Vector> points;
  std::vector<PointTag> tags;
  for (int i = 0; i < view.n_points; ++i) {
    const int next = (i + 1) % view.n_points;
    points.push_back(view.points[i]);
    tags.push_back(view.tags[i]);
    if (FT_CURVE_TAG(view.tags[i]) != FT_CURVE_TAG_ON || FT_CURVE_TAG(view.tags[next]) != FT_CURVE_TAG_ON) continue;
    points.push_back({(view.points[i].x + view.points[next].x) / 2, (view.points[i].y + view.points[next].y) / 2});
    tags.push_back(FT_CURVE_TAG_CONIC);
  }
  if (points.size() > FT_OUTLINE_POINTS_MAX) return FT_Err_Array_Too_Large;
  view.n_points = static_cast<PointIndex>(points.size());
  view.points = points.data();
  view.tags = tags.data();
  return Stroke(stroker, view);
}

bool Holds(const FT_BBox& outer, const FT_BBox& inner) {
  return outer.xMin <= inner.xMin && outer.yMin <= inner.yMin && outer.xMax >= inner.xMax && outer.yMax >= inner.yMax;
}

bool Meet(const FT_BBox& a, const FT_BBox& b) {
  return a.xMin < b.xMax && b.xMin < a.xMax && a.yMin < b.yMax && b.yMin < a.yMax;
}

int FloorToPixels(FT_Pos length) { return FloorDivide(static_cast<int>(length), 64); }

// Returns the mean of each block of 4 x 4 pixels.
Image Quarter(const Image& large) {
  Image small = Image::Blank(large.width / 4, large.height / 4);
  std::vector<std::uint16_t> columns(large.width);
  for (int y = 0; y < small.height; ++y) {
    const std::uint8_t *a = large.at(0, 4 * y), *b = a + large.width, *c = b + large.width, *d = c + large.width;
    for (std::size_t x = 0; x < columns.size(); ++x) columns[x] = a[x] + b[x] + c[x] + d[x];
    const std::uint16_t* four = columns.data();
    for (std::uint8_t& mean : std::span(small.at(0, y), small.width)) {
      mean = (four[0] + four[1] + four[2] + four[3] + 8) / 16;
      four += 4;
    }
  }
  return small;
}

}  // namespace

Outline::Outline(const FontFile& file, FT_Face face)
    : file_(file),
      library_(face->glyph->library),
      outline_(face->glyph->outline),
      overlaps_(FT_HAS_MULTIPLE_MASTERS(face) || (outline_.flags & FT_OUTLINE_OVERLAP) != 0) {}

void Outline::Check(FT_Error error) const {
  if (error != 0) file_.Fail(error, "reshape a glyph's outline");
}

// A mirrored part runs the wrong way round. That does not show when it is filled, but it would shrink instead of grow.
void Outline::FindContours() {
  contours_.clear();
  clockwise_ = FT_Outline_Get_Orientation(&outline_) == FT_ORIENTATION_TRUETYPE;
  int first = 0;
  for (const int last : std::span(outline_.contours, outline_.n_contours)) {
    Contour contour{};
    contour.view.n_points = static_cast<PointIndex>(last + 1 - first);
    contour.view.points = outline_.points + first;
    contour.view.tags = outline_.tags + first;
    FT_Outline_Get_CBox(&contour.view, &contour.box);
    const FT_Orientation orientation = WithContour(contour.view, FT_Outline_Get_Orientation);
    contour.clockwise = orientation == FT_ORIENTATION_TRUETYPE;
    if (orientation != FT_ORIENTATION_NONE) contours_.push_back(contour);
    first = last + 1;
  }
  std::vector<FT_BBox> mirrored;
  for (const Contour& contour : contours_) {
    if (contour.clockwise == clockwise_) continue;
    const auto is_round_it = [&](const Contour& other) {
      return other.clockwise == clockwise_ && Meet(other.box, contour.box) && !Holds(contour.box, other.box);
    };
    if (std::ranges::none_of(contours_, is_round_it)) mirrored.push_back(contour.box);
  }
  for (Contour& contour : contours_) {
    if (std::ranges::none_of(mirrored, [&](const FT_BBox& box) { return Holds(box, contour.box); })) continue;
    // The first point stays, as a contour may not start at a cubic's control point.
    std::reverse(contour.view.points + 1, contour.view.points + contour.view.n_points);
    std::reverse(contour.view.tags + 1, contour.view.tags + contour.view.n_points);
    contour.clockwise = !contour.clockwise;
  }
}

void Outline::Embolden(FT_Vector growth) {
  FindContours();
  if (!contours_.empty()) Check(FT_Outline_EmboldenXY(&outline_, growth.x, growth.y));
}

void Outline::Slant() {
  constexpr FT_Matrix kTwelveDegrees{0x10000, kItalicSlant, 0, 0x10000};
  FT_Outline_Transform(&outline_, &kTwelveDegrees);
}

GlyphImage Outline::Grown(FT_Pos radius) {
  FindContours();
  FT_Stroker stroker = nullptr;
  Check(FT_Stroker_New(library_, &stroker));
  const std::unique_ptr<FT_StrokerRec_, decltype(&FT_Stroker_Done)> owner(stroker, FT_Stroker_Done);
  FT_Stroker_Set(stroker, radius, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
  const FT_StrokerBorder outside = clockwise_ ? FT_STROKER_BORDER_LEFT : FT_STROKER_BORDER_RIGHT;

  std::vector<FT_Vector> points;
  std::vector<PointTag> tags;
  std::vector<PointIndex> ends;
  FT_Outline grown{};
  for (const Contour& contour : contours_) {
    // A hole that closes up would turn inside out and open again.
    const FT_Pos narrowest = std::min(contour.box.xMax - contour.box.xMin, contour.box.yMax - contour.box.yMin);
    const bool hole = contour.clockwise != clockwise_;
    if (hole && narrowest <= 2 * radius) continue;
    Check(hole ? StrokeHole(stroker, contour.view) : Stroke(stroker, contour.view));
    FT_UInt point_count = 0, end_count = 0;
    Check(FT_Stroker_GetBorderCounts(stroker, outside, &point_count, &end_count));
    if (points.size() + point_count > FT_OUTLINE_POINTS_MAX) Check(FT_Err_Array_Too_Large);
    points.resize(points.size() + point_count);
    tags.resize(points.size());
    ends.resize(ends.size() + end_count);
    grown.points = points.data();
    grown.tags = tags.data();
    grown.contours = ends.data();
    FT_Stroker_ExportBorder(stroker, outside, &grown);
  }
  return Rasterize(grown);
}

GlyphImage Outline::Rasterize(const FT_Outline& outline) const {
  FT_BBox box;
  FT_Outline_Get_CBox(&outline, &box);
  constexpr FT_Pos kReach = FT_Pos{64} * 2 * kMaxMetric;
  if (!Holds({-kReach, -kReach, kReach, kReach}, box)) Check(FT_Err_Raster_Overflow);
  const int left = FloorToPixels(box.xMin), bottom = FloorToPixels(box.yMin), top = -FloorToPixels(-box.yMax);
  const int width = -FloorToPixels(-box.xMax) - left, height = top - bottom;
  if (width == 0 || height == 0) return {};

  // FreeType adds up the coverage of edges that share a pixel, so where contours overlap it needs smaller pixels.
  const int times = overlaps_ && std::max(width, height) <= kMaxGlyphSide / 4 ? 4 : 1;
  std::vector<FT_Vector> points(outline.points, outline.points + outline.n_points);
  for (FT_Vector& p : points) p = {(p.x - FT_Pos{left} * 64) * times, (p.y - FT_Pos{bottom} * 64) * times};
  FT_Outline moved = outline;
  moved.points = points.data();
  Image image = Image::Blank(width * times, height * times);
  FT_Bitmap target{};
  target.rows = image.height;
  target.width = target.pitch = image.width;
  target.buffer = image.pixels.data();
  target.num_grays = 256;
  target.pixel_mode = FT_PIXEL_MODE_GRAY;
  Check(FT_Outline_Get_Bitmap(library_, &moved, &target));
  return {times > 1 ? Quarter(image) : std::move(image), {left, -top}};
}

}  // namespace fontbake::tool
