#include "quad_cutter.hpp"

#include <algorithm>
#include <utility>

#include "quad_pen.hpp"

namespace fontbake::quads {
namespace {

bool IsWhole(double value) { return value == std::floor(value); }

// A longer move could overflow a glyph's place.
bool IsWholeMove(const Transform& t) {
  const auto is_near = [](float move) { return IsWhole(move) && std::abs(move) <= kEverywhere.width; };
  return t.Move(-t.dx, -t.dy).is_identity() && is_near(t.dx) && is_near(t.dy);
}

bool IsWholeScale(const Transform& t) { return t.xy == 0 && t.yx == 0 && IsWhole(t.xx) && IsWhole(t.yy); }

Rect Moved(Rect rect, const Transform& move) {
  return {rect.x + static_cast<int>(move.dx), rect.y + static_cast<int>(move.dy), rect.width, rect.height};
}

// This is like Transform::Apply, but precise enough to bring text from far away. GCC for the PlayStation 2 crashes if
// `from` is passed by value.
template <class Place>
FONTBAKE_INLINE Place Apply(const Transform& t, const Place& from) {
  Place place = from;
  const double x = from.x, y = from.y;
  place.x = t.xx * x + t.xy * y + t.dx;
  place.y = t.yx * x + t.yy * y + t.dy;
  return place;
}

bool Holds(Rect rect, double x, double y) {
  return x >= rect.x && x <= rect.right() && y >= rect.y && y <= rect.bottom();
}

template <class Place>
FONTBAKE_INLINE bool Holds(Rect rect, const Place (&at)[4]) {
  return Holds(rect, at[0].x, at[0].y) && Holds(rect, at[1].x, at[1].y) && Holds(rect, at[2].x, at[2].y) &&
         Holds(rect, at[3].x, at[3].y);
}

}  // namespace

// A Stop is a column or a row of a glyph's vertices.
struct QuadCutter::Stop {
  double pixel, in_page, alpha;
};

// An ink from left to right, or from top to bottom. Places along it count texels from its start.
struct QuadCutter::Axis {
  double start() const { return InsetOf(is_start_crowded); }
  double end() const { return texels - double{InsetOf(is_end_crowded)}; }

  Stop At(double place, double sample, double alpha) const {
    return {first_pixel + place * scale, (first_texel + sample) / page_texels, alpha};
  }
  Stop First() const { return At(start(), start(), 1); }
  Stop Last() const { return At(end(), end(), 1); }

  double first_pixel;
  int scale, first_texel, texels, page_texels;
  bool is_start_crowded, is_end_crowded;
};

// The stops along one axis. A filter spreads an ink by half a texel, so the quad grows by that on an open side. On a
// crowded side it ends at the last texel's centre, and a strip that reads only those texels stands for the rest.
struct QuadCutter::Stops {
  enum class Strip : std::uint8_t {
    Absent,  // The rim of a distance field is not drawn.
    Fading,  // The rim fades to nothing over one texel, as the filter would make it.
    // The rim is solid up to the ink's edge. If that edge is between two pixels, this is as bright as fading, and also
    // suits a nearest filter.
    Solid,
  };

  Stops(const Axis& axis, Strip strip) {
    const double past_ink = strip == Strip::Fading ? 0.5 : 0, outer_alpha = strip == Strip::Fading ? 0 : 1;
    if (axis.is_start_crowded && strip != Strip::Absent) all[count++] = axis.At(-past_ink, axis.start(), outer_alpha);
    all[count++] = axis.First();
    if (axis.end() > axis.start()) all[count++] = axis.Last();
    if (axis.is_end_crowded && strip != Strip::Absent)
      all[count++] = axis.At(axis.texels + past_ink, axis.end(), outer_alpha);
  }

  Stop all[4];
  int count = 0;
};

// The polygon is convex, and the values at its corners change linearly across it.
class QuadCutter::Polygon {
 public:
  Polygon(std::initializer_list<Corner> corners) {
    for (const Corner& corner : corners) Add(corner);
  }

  int size() const { return size_; }
  const Corner& operator[](int index) const { return corners_[index]; }

  void TransformBy(const Transform& transform) {
    for (int i = 0; i < size_; ++i) corners_[i] = Apply(transform, corners_[i]);
  }

  void ClipTo(Rect rect) {
    Keep(&Corner::x, rect.x, 1);
    Keep(&Corner::x, rect.right(), -1);
    Keep(&Corner::y, rect.y, 1);
    Keep(&Corner::y, rect.bottom(), -1);
    // With a huge transform, rounding in a later cut can undo an earlier one.
    for (int i = 0; i < size_; ++i) corners_[i].x = std::clamp<double>(corners_[i].x, rect.x, rect.right());
  }

 private:
  // A quad has 4 corners, and each side of the two clip rectangles can add one. Only rounding errors could add more.
  static constexpr int kMostCorners = 12;

  void Add(const Corner& corner) {
    if (size_ < kMostCorners) corners_[size_++] = corner;
  }

  // Keeps the part that is past `limit`, in the direction of `sign`.
  void Keep(double Corner::* axis, double limit, double sign) {
    const auto depth = [=](const Corner& corner) { return (corner.*axis - limit) * sign; };
    if (std::all_of(corners_, corners_ + size_, [&](const Corner& corner) { return depth(corner) >= 0; })) return;
    const Polygon whole = *this;
    size_ = 0;
    for (int i = 0; i < whole.size_; ++i) {
      const Corner *in = &whole[i], *out = &whole[(i + 1) % whole.size_];
      if (depth(*in) >= 0) Add(*in);
      // The cut is always computed from the inside corner, so that two polygons that share an edge cut it at the same
      // point.
      if (depth(*in) < 0) std::swap(in, out);
      if (depth(*in) <= 0 || depth(*out) >= 0) continue;
      const double part = depth(*in) / (depth(*in) - depth(*out));
      Corner cut = *in;
      for (const auto value : {&Corner::x, &Corner::y, &Corner::u, &Corner::v, &Corner::alpha}) {
        cut.*value += (out->*value - in->*value) * part;
      }
      cut.*axis = limit;
      Add(cut);
    }
  }

  Corner corners_[kMostCorners];
  int size_ = 0;
};

QuadCutter::QuadCutter(const GlyphBatch& batch, const View& view, const Page& page)
    : batch_(batch),
      view_(view),
      page_(page),
      pose_(batch.transform != nullptr ? *batch.transform : Transform{}),
      unit_(batch.in_64ths ? 1.0 / 64 : 1),
      is_untransformed_(pose_.is_identity() && view.transform.is_identity()),
      moves_by_pixels_(is_untransformed_ || (IsWholeMove(pose_) && IsWholeMove(view.transform))) {}

// Whether a texel's sides are whole pixels long and upright, and a pen at x, y is between pixels.
bool QuadCutter::IsOnWholePixels(double x, double y) const {
  const Transform scale = Transform().Scale(static_cast<float>(batch_.scale_x), static_cast<float>(batch_.scale_y));
  if (!IsWholeScale(scale.Then(pose_).Then(view_.transform))) return false;
  const Corner pen = Apply(view_.transform, Apply(pose_, Corner{x, y, 0, 0, 0}));
  return IsWhole(pen.x) && IsWhole(pen.y);
}

std::size_t QuadCutter::Cut(const PlacedGlyph& glyph, QuadInk& ink, QuadVertex* quads) {
  next_ = quads;
  color_ = glyph.color;
  if (ink.untinted != 0 && !batch_.is_shadow) color_ = {255, 255, 255, glyph.color.a};
  const double x = glyph.x * unit_, y = glyph.y * unit_;
  if (moves_by_pixels_ && !IsField(page_.holds) && IsWhole(x) && IsWhole(y)) {
    PutOnPixels({static_cast<int>(x + pose_.dx + view_.transform.dx),
                 static_cast<int>(y + pose_.dy + view_.transform.dy), glyph.ink, color_},
                ink);
  } else if (!is_untransformed_ || !IsField(page_.holds) || !PutUncut(ink, x, y, batch_.clip)) {
    const Ink& source = batch_.font.ink(glyph.ink);
    if (!ink.crowded) ink.crowded = FindCrowdedSides(page_, source.rect);
    PutFiltered(source, *ink.crowded, x, y);
  }
  return static_cast<std::size_t>(next_ - quads) / 4;
}

// Writes the ink's prepared quad with its pen at x, y on the screen, unless `clip` cuts it.
bool QuadCutter::PutUncut(const QuadInk& ink, double x, double y, Rect clip) {
  const QuadPen<true> pen(BitsOf(color_), {batch_.scale_x, batch_.scale_y});
  pen.Put(next_, ink, FourFloats{static_cast<float>(x), static_cast<float>(y), 0, 0});
  if (!Holds(clip, next_[0].x, next_[0].y) || !Holds(clip, next_[2].x, next_[2].y)) return false;
  next_ += 4;
  return true;
}

// Writes the glyph as if there were no transform. The glyph's position is already on the screen.
void QuadCutter::PutOnPixels(const PlacedGlyph& glyph, const QuadInk& ink) {
  const Rect clip = Intersect(Moved(batch_.clip, view_.transform), view_.clip);
  if (PutUncut(ink, glyph.x, glyph.y, clip)) return;
  const Rect shown = Intersect(batch_.Destination(glyph), clip);
  if (!shown.empty()) PutCutQuad(std::exchange(next_, next_ + 4), batch_, glyph, shown, BitsOf(color_));
}

FONTBAKE_INLINE QuadCutter::Corner QuadCutter::Place(const Stop& column, const Stop& row) const {
  const Corner corner{column.pixel, row.pixel, column.in_page, row.in_page, column.alpha * row.alpha};
  return batch_.transform != nullptr ? Apply(pose_, corner) : corner;
}

// Field by field, since copying a vertex that was just put together stalls the CPU.
FONTBAKE_INLINE void QuadCutter::PutVertex(const Corner& corner, Color color, QuadVertex& vertex) {
  vertex.x = static_cast<float>(corner.x);
  vertex.y = static_cast<float>(corner.y);
  vertex.color = color;
  if (corner.alpha < 1) vertex.color.a = static_cast<std::uint8_t>(std::lround(color.a * corner.alpha));
  vertex.u = static_cast<float>(corner.u);
  vertex.v = static_cast<float>(corner.v);
}

FONTBAKE_INLINE bool QuadCutter::PutIfUnclipped(const Corner (&corners)[4]) {
  // A vertex could be any memory to the compiler, so all is read before the first is written.
  const Transform view = view_.transform;
  const Corner shown[] = {Apply(view, corners[0]), Apply(view, corners[1]), Apply(view, corners[2]),
                          Apply(view, corners[3])};
  if (!Holds(batch_.clip, corners) || !Holds(view_.clip, shown)) return false;
  QuadVertex* const quad = std::exchange(next_, next_ + 4);
  const Color color = color_;
  PutVertex(shown[0], color, quad[0]);
  PutVertex(shown[1], color, quad[1]);
  PutVertex(shown[2], color, quad[2]);
  PutVertex(shown[3], color, quad[3]);
  return true;
}

// Most glyphs have no strips, and nothing cuts their one quad.
FONTBAKE_INLINE bool QuadCutter::PutMiddle(const Axis& across, const Axis& down) {
  const Stop left = across.First(), right = across.Last(), top = down.First(), bottom = down.Last();
  return left.pixel < right.pixel && top.pixel < bottom.pixel &&
         PutIfUnclipped({Place(left, top), Place(right, top), Place(right, bottom), Place(left, bottom)});
}

void QuadCutter::PutFiltered(const Ink& ink, CrowdedSides crowded, double x, double y) {
  const bool has_strips = !IsField(page_.holds) && (crowded.left || crowded.top || crowded.right || crowded.bottom);
  const Axis across{x + ink.offset.x * batch_.scale_x,
                    batch_.scale_x,
                    ink.rect.x,
                    ink.rect.width,
                    page_.width,
                    crowded.left,
                    crowded.right};
  const Axis down{y + ink.offset.y * batch_.scale_y,
                  batch_.scale_y,
                  ink.rect.y,
                  ink.rect.height,
                  page_.height,
                  crowded.top,
                  crowded.bottom};
  if (!has_strips && PutMiddle(across, down)) return;
  Stops::Strip strip = Stops::Strip::Absent;
  if (has_strips) strip = IsOnWholePixels(x, y) ? Stops::Strip::Solid : Stops::Strip::Fading;
  const Stops columns(across, strip), rows(down, strip);
  for (int row = 1; row < rows.count; ++row) {
    for (int column = 1; column < columns.count; ++column) {
      const Stop &left = columns.all[column - 1], &right = columns.all[column];
      const Stop &top = rows.all[row - 1], &bottom = rows.all[row];
      // Where two strips meet they show one texel, and that is mostly blank.
      if (left.in_page == right.in_page && top.in_page == bottom.in_page &&
          page_.alpha(static_cast<int>(left.in_page * page_.width), static_cast<int>(top.in_page * page_.height)) == 0)
        continue;
      const Corner corners[] = {Place(left, top), Place(right, top), Place(right, bottom), Place(left, bottom)};
      if (left.alpha != right.alpha && top.alpha != bottom.alpha) {
        PutFadingCorner(corners);
      } else if (!PutIfUnclipped(corners)) {
        PutClipped({corners[0], corners[1], corners[2], corners[3]});
      }
    }
  }
}

// Two triangles cannot fade in both directions: they would be a third too bright or too dark. Four round the middle
// have the right sum.
void QuadCutter::PutFadingCorner(const Corner (&corners)[4]) {
  const Corner middle{(corners[0].x + corners[2].x) / 2, (corners[0].y + corners[2].y) / 2, corners[0].u, corners[0].v,
                      0.25};
  for (const int first : {0, 2}) {
    const Corner &a = corners[first], &b = corners[first + 1], &c = corners[(first + 2) % 4];
    if (PutIfUnclipped({middle, a, b, c})) continue;
    PutClipped({middle, a, b});
    PutClipped({middle, b, c});
  }
}

void QuadCutter::PutClipped(Polygon polygon) {
  polygon.ClipTo(batch_.clip);
  polygon.TransformBy(view_.transform);
  polygon.ClipTo(view_.clip);
  // The polygon is drawn as a fan of quads. If a triangle is left over, its last corner is repeated.
  for (int i = 1; i + 1 < polygon.size(); i += 2) {
    for (const int corner : {0, i, i + 1, std::min(i + 2, polygon.size() - 1)})
      PutVertex(polygon[corner], color_, *next_++);
  }
}

}  // namespace fontbake::quads
