// The ruler for shaped text. A paragraph is shaped once, and its lines are cut from the clusters.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include <fontbake/text_shaper.hpp>

#include "ruler.hpp"
#include "typesetter.hpp"

namespace fontbake {

class ShapedRuler final : public Ruler {
 public:
  // Both must outlive this. While it is in use, nothing else may use the style's shaper.
  ShapedRuler(const FontRuns& fonts, const Style& style) : fonts_(fonts), style_(style) {}

  const char* Fill(const char* begin, int limit) override;
  int AdvanceOf(const char* begin, const char* end) override;
  bool IsRightToLeft(const char* begin) override;

  // As PlainRuler::Place. The sink has the methods of a LineSink, and they are called directly.
  template <class Sink>
  void Place(const char* begin, const char* end, const char* hang_end, Sink& sink);

 private:
  using Cluster = const ShapedCluster*;
  struct Measured {
    Cluster first, last;
    std::int32_t width;
  };

  // A line stops growing at this many 64ths, far outside any target, so that scaled positions stay in range.
  static constexpr std::int32_t kLongest = kMaxCoordinate / 4;

  static constexpr std::int32_t Shorten(std::int32_t length) { return std::min(std::max(length, -kLongest), kLongest); }
  static constexpr int ToPixels(std::int32_t in_64ths) { return Length::From64ths(in_64ths).pixels(); }

  // Makes the paragraph that holds `at` the current one.
  void Enter(const char* at);
  // The first cluster of the current paragraph that begins at or after `at`.
  Cluster From(const char* at) const;
  // The distance from the line's start after a cluster that begins at `distance`, in 64ths of a pixel.
  std::int32_t After(Cluster cluster, std::int32_t distance) const {
    const bool is_tab = cluster->advance == 0 && paragraph_[cluster->offset] == '\t';
    return Shorten(is_tab ? AfterTab(distance) : distance + cluster->advance);
  }
  std::int32_t AfterTab(std::int32_t distance) const;
  std::int32_t WidthOf(Cluster first, Cluster last);
  // Lays out clusters of `level` and above, from the edge `start` in that level's direction.
  template <class Sink>
  void PlaceLevel(Cluster first, Cluster last, int level, std::int32_t start, Sink& sink);
  // Places a cluster that lies between two distances from the edge `start`.
  template <class Sink>
  FONTBAKE_INLINE void Emit(Cluster cluster, std::int32_t start, std::int32_t from, std::int32_t to,
                            bool is_right_to_left, Sink& sink);

  const FontRuns& fonts_;
  const Style& style_;
  const char *paragraph_ = nullptr, *paragraph_end_ = nullptr;
  ShapedParagraph shaped_;
  const Font* font_ = nullptr;  // Of the last cluster that was placed, and valid up to `font_end_`.
  const char* font_end_ = nullptr;
  Measured measured_{};  // The last stretch, because a line is measured and then placed.
};

template <class Sink>
void ShapedRuler::Place(const char* begin, const char* end, const char* hang_end, Sink& sink) {
  const bool is_right_to_left = IsRightToLeft(begin);
  const Cluster first = From(begin), hanging = From(end), last = From(hang_end);
  const std::int32_t width = WidthOf(first, hanging), start = is_right_to_left ? width : 0;
  font_end_ = begin;
  PlaceLevel(first, hanging, shaped_.level, start, sink);

  // Spaces at a line's end take the paragraph's direction, whatever their level is.
  std::int32_t distance = width;
  for (Cluster cluster = hanging; cluster != last; ++cluster) {
    const std::int32_t before = std::exchange(distance, After(cluster, distance));
    Emit(cluster, start, before, distance, is_right_to_left, sink);
  }
}

template <class Sink>
// NOLINTNEXTLINE(misc-no-recursion): UAX #9 allows at most 126 levels.
void ShapedRuler::PlaceLevel(Cluster first, Cluster last, int level, std::int32_t start, Sink& sink) {
  const bool is_right_to_left = level % 2 != 0;
  std::int32_t distance = 0;
  while (first != last) {
    const std::int32_t before = distance;
    if (first->level <= level) {
      distance = After(first, distance);
      Emit(first, start, before, distance, is_right_to_left, sink);
      ++first;
      continue;
    }
    // A stretch of deeper levels takes its place as a whole, and is filled from its far end.
    Cluster deeper_end = first;
    for (; deeper_end != last && deeper_end->level > level; ++deeper_end) distance = After(deeper_end, distance);
    const std::int32_t far_end = Shorten(is_right_to_left ? start - distance : start + distance);
    PlaceLevel(std::exchange(first, deeper_end), deeper_end, level + 1, far_end, sink);
  }
}

template <class Sink>
FONTBAKE_INLINE void ShapedRuler::Emit(Cluster cluster, std::int32_t start, std::int32_t from, std::int32_t to,
                                       bool is_right_to_left, Sink& sink) {
  const char* const at = paragraph_ + cluster->offset;
  if (at >= font_end_) {
    const FontRuns::Run run = fonts_.From(at);
    font_ = &run.font;
    font_end_ = run.end;
  }
  const std::int32_t left = Shorten(is_right_to_left ? start - to : start + from);
  const std::int32_t right = Shorten(is_right_to_left ? start - from : start + to);
  const ShapedGlyph* const end = shaped_.glyphs + cluster[1].first_glyph;
  for (const ShapedGlyph* glyph = shaped_.glyphs + cluster->first_glyph; glyph != end; ++glyph) {
    sink.OnGlyph(*font_, glyph->glyph, {ToPixels(left + glyph->x), ToPixels(glyph->y)}, at);
  }
  sink.OnCluster({at, paragraph_ + cluster[1].offset, ToPixels(left), ToPixels(right), is_right_to_left});
}

}  // namespace fontbake
