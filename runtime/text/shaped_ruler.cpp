#include "shaped_ruler.hpp"

#include <algorithm>

#include "typesetter.hpp"

namespace fontbake {
namespace {

// A line stops growing at this many 64ths, far outside any target, so that scaled positions stay in range.
constexpr std::int32_t kLongest = kMaxCoordinate / 4;

constexpr int ToPixels(std::int32_t in_64ths) { return Length::From64ths(in_64ths).pixels(); }

}  // namespace

void ShapedRuler::Enter(const char* at) {
  if (paragraph_ != nullptr && at >= paragraph_ && at <= paragraph_end_) return;
  for (paragraph_ = at; paragraph_ > fonts_.text().begin() && paragraph_[-1] != '\n';) --paragraph_;
  paragraph_end_ = EndOfLine(at, fonts_.text().end());
  shaped_ = style_.shaper->Shape(fonts_, {paragraph_, static_cast<std::size_t>(paragraph_end_ - paragraph_)}, style_);
}

ShapedRuler::Cluster ShapedRuler::From(const char* at) const {
  if (at == paragraph_) return shaped_.clusters;
  if (at >= paragraph_end_) return shaped_.clusters + shaped_.cluster_count;
  return std::partition_point(shaped_.clusters, shaped_.clusters + shaped_.cluster_count,
                              [&](const ShapedCluster& cluster) { return paragraph_ + cluster.offset < at; });
}

inline std::int32_t ShapedRuler::After(Cluster cluster, std::int32_t distance) const {
  const bool is_tab = cluster->advance == 0 && paragraph_[cluster->offset] == '\t';
  const std::int32_t after =
      is_tab ? Typesetter(fonts_.main_font(), style_).NextTabStop(distance >> 6) * 64 : distance + cluster->advance;
  return std::clamp(after, -kLongest, kLongest);
}

std::int32_t ShapedRuler::WidthOf(Cluster first, Cluster last) const {
  std::int32_t width = 0;
  for (; first != last; ++first) width = After(first, width);
  return width;
}

const char* ShapedRuler::Fill(const char* begin, int limit) {
  Enter(begin);
  Cluster cluster = From(begin);
  const Cluster last = From(paragraph_end_);
  for (std::int32_t width = 0; cluster != last && ToPixels(width = After(cluster, width)) <= limit;) ++cluster;
  return paragraph_ + cluster->offset;
}

int ShapedRuler::AdvanceOf(const char* begin, const char* end) {
  Enter(begin);
  return std::max(0, ToPixels(WidthOf(From(begin), From(end))));
}

bool ShapedRuler::IsRightToLeft(const char* begin) {
  Enter(begin);
  return shaped_.level % 2 != 0;
}

void ShapedRuler::Place(const char* begin, const char* end, const char* hang_end, LineSink& sink) {
  const bool is_right_to_left = IsRightToLeft(begin);
  const Cluster first = From(begin), hanging = From(end), last = From(hang_end);
  const std::int32_t width = WidthOf(first, hanging), start = is_right_to_left ? width : 0;
  font_end_ = begin;
  PlaceLevel(first, hanging, shaped_.level, start, sink);

  // Spaces at a line's end take the paragraph's direction, whatever their level is.
  std::int32_t distance = width;
  for (Cluster cluster = hanging; cluster != last; ++cluster) {
    const std::int32_t before = std::exchange(distance, After(cluster, distance));
    is_right_to_left ? Emit(cluster, start - distance, start - before, true, sink)
                     : Emit(cluster, before, distance, false, sink);
  }
}

// NOLINTNEXTLINE(misc-no-recursion): UAX #9 allows at most 126 levels.
void ShapedRuler::PlaceLevel(Cluster first, Cluster last, int level, std::int32_t start, LineSink& sink) {
  const bool is_right_to_left = level % 2 != 0;
  std::int32_t distance = 0;
  while (first != last) {
    const std::int32_t before = distance;
    if (first->level <= level) {
      distance = After(first, distance);
      is_right_to_left ? Emit(first, start - distance, start - before, true, sink)
                       : Emit(first, start + before, start + distance, false, sink);
      ++first;
      continue;
    }
    // A stretch of deeper levels takes its place as a whole, and is filled from its far end.
    Cluster deeper_end = first;
    for (; deeper_end != last && deeper_end->level > level; ++deeper_end) distance = After(deeper_end, distance);
    const std::int32_t far_end =
        std::clamp(is_right_to_left ? start - distance : start + distance, -kLongest, kLongest);
    PlaceLevel(std::exchange(first, deeper_end), deeper_end, level + 1, far_end, sink);
  }
}

inline void ShapedRuler::Emit(Cluster cluster, std::int32_t left, std::int32_t right, bool is_right_to_left,
                              LineSink& sink) {
  const char* const at = paragraph_ + cluster->offset;
  if (at >= font_end_) {
    const FontRuns::Run run = fonts_.From(at);
    font_ = &run.font;
    font_end_ = run.end;
  }
  left = std::clamp(left, -kLongest, kLongest);
  for (std::uint32_t i = cluster->first_glyph; i < cluster[1].first_glyph; ++i) {
    const ShapedGlyph& glyph = shaped_.glyphs[i];
    sink.OnGlyph(*font_, glyph.glyph, {ToPixels(left + glyph.x), ToPixels(glyph.y)}, at);
  }
  sink.OnCluster({at, paragraph_ + cluster[1].offset, ToPixels(left), ToPixels(std::clamp(right, -kLongest, kLongest)),
                  is_right_to_left});
}

}  // namespace fontbake
