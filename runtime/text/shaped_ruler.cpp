#include "shaped_ruler.hpp"

namespace fontbake {

void ShapedRuler::Enter(const char* at) {
  if (paragraph_ != nullptr && at >= paragraph_ && at <= paragraph_end_) return;
  for (paragraph_ = at; paragraph_ > fonts_.text().begin() && paragraph_[-1] != '\n';) --paragraph_;
  measured_ = {};
  paragraph_end_ = EndOfLine(at, fonts_.text().end());
  shaped_ = style_.shaper->Shape(fonts_, {paragraph_, static_cast<std::size_t>(paragraph_end_ - paragraph_)}, style_);
}

inline ShapedRuler::Cluster ShapedRuler::From(const char* at) const {
  if (at == paragraph_) return shaped_.clusters;
  if (at >= paragraph_end_) return shaped_.clusters + shaped_.cluster_count;
  return std::partition_point(shaped_.clusters, shaped_.clusters + shaped_.cluster_count,
                              [&](const ShapedCluster& cluster) { return paragraph_ + cluster.offset < at; });
}

Distance ShapedRuler::AfterTab(Distance distance) const {
  const Typesetter typesetter(fonts_.main_font(), style_);
  const int dropped = 6 - typesetter.unit().bits;
  return Distance{typesetter.NextTabStop(Shorten(distance) >> dropped)} << dropped;
}

Distance ShapedRuler::WidthOf(Cluster first, Cluster last) {
  Measured known = first == measured_.first ? measured_ : Measured{first, first, 0};
  while (known.last > last && !IsTab(known.last - 1)) known.width -= (--known.last)->advance;
  if (known.last > last) known = {first, first, 0};
  for (; known.last != last; ++known.last) known.width = After(known.last, known.width);
  measured_ = known;
  return known.width;
}

const char* ShapedRuler::Fill(const char* begin, int limit) {
  Enter(begin);
  const Cluster first = From(begin), last = From(paragraph_end_);
  const Distance most = limit >= ToPixels(Shorten(INT64_MAX)) ? INT64_MAX : Distance{limit} * 64 + 31;
  Cluster cluster = first;
  Distance width = 0;
  for (Distance after = 0; cluster != last && (after = After(cluster, width)) <= most; ++cluster) width = after;
  measured_ = {first, cluster, width};
  return paragraph_ + cluster->offset;
}

int ShapedRuler::AdvanceOf(const char* begin, const char* end) {
  Enter(begin);
  return std::max(0, ToPixels(Shorten(WidthOf(From(begin), From(end)))));
}

bool ShapedRuler::IsRightToLeft(const char* begin) {
  Enter(begin);
  return shaped_.level % 2 != 0;
}

void ShapedRuler::PlaceStretches(const char* begin, const char* end, const char* hang_end, StretchSink& sink) {
  const bool is_right_to_left = IsRightToLeft(begin);
  const Cluster first = From(begin), last = hang_end == end ? nullptr : From(hang_end);
  Cluster hanging = From(end);
  Distance distance = is_right_to_left || last != nullptr ? WidthOf(first, hanging) : 0;
  const Distance start = is_right_to_left ? distance : 0;
  PlaceLevel(first, hanging, shaped_.level, start, sink);

  // Spaces at a line's end take the paragraph's direction, whatever their level is.
  while (last != nullptr && hanging != last) {
    distance = PlaceStretch(hanging, last, is_right_to_left, start, distance, sink);
  }
}

// NOLINTNEXTLINE(misc-no-recursion): UAX #9 allows at most 126 levels.
void ShapedRuler::PlaceLevel(Cluster first, Cluster last, int level, Distance start, StretchSink& sink) {
  const bool is_right_to_left = level % 2 != 0;
  for (Distance distance = 0; first != last;) {
    if (first->level <= level) {
      distance = PlaceStretch(first, last, is_right_to_left, start, distance, sink);
      continue;
    }
    // Clusters of deeper levels are placed as one block, which is filled from its far end.
    Cluster deeper_end = first;
    for (; deeper_end != last && deeper_end->level > level; ++deeper_end) distance = After(deeper_end, distance);
    PlaceLevel(std::exchange(first, deeper_end), deeper_end, level + 1,
               is_right_to_left ? start - distance : start + distance, sink);
  }
}

FONTBAKE_INLINE Distance ShapedRuler::PlaceStretch(Cluster& first, Cluster last, bool is_right_to_left, Distance start,
                                                   Distance distance, StretchSink& sink) {
  const FontRuns::Run run = fonts_.From(paragraph_ + first->offset);
  Stretch stretch{run.font,
                  paragraph_,
                  shaped_.glyphs,
                  first,
                  run.end < paragraph_end_ ? std::min(last, From(run.end)) : last,
                  is_right_to_left ? start - distance : start + distance,
                  After(first, distance) - distance,
                  is_right_to_left};
  sink.OnStretch(stretch);
  first = stretch.first;
  return is_right_to_left ? start - stretch.edge : stretch.edge - start;
}

}  // namespace fontbake
