// This is the ruler for shaped text. A paragraph is shaped once, and its lines are cut from the clusters.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include <fontbake/text_shaper.hpp>

#include "passes.hpp"
#include "ruler.hpp"

namespace fontbake {

// A Distance is measured along a line, in 64ths of a pixel. No text is long enough to overflow it.
using Distance = std::int64_t;

// A line stops growing far outside any target, so that scaled positions stay in range.
constexpr std::int32_t Shorten(Distance distance) {
  return static_cast<std::int32_t>(std::clamp<Distance>(distance, -kMaxCoordinate / 4, kMaxCoordinate / 4));
}
constexpr int ToPixels(std::int32_t in_64ths) { return Length::From64ths(in_64ths).pixels(); }

// A Stretch is clusters of one level and one font that lie side by side.
struct Stretch {
  // Calls `on_glyph(id, pen, byte)` and `on_cluster(PlacedCluster)`. It leaves `first` and `edge` at the stretch's end.
  template <class OnGlyph, class OnCluster>
  FONTBAKE_INLINE void Walk(OnGlyph on_glyph, OnCluster on_cluster) {
    // The compiler can keep these copies in registers, whatever the callbacks write to.
    const ShapedCluster *cluster = first, *const end = last;
    const ShapedGlyph *const all = glyphs, *glyph = all + cluster->first_glyph;
    const char* const text = paragraph;
    const bool is_backward = is_right_to_left;
    const std::uint8_t level = cluster->level;
    // The pen is rounded to the font's PenUnit without a branch.
    const int dropped = 6 - font.tables().unit.bits, half = (1 << dropped) >> 1;
    Distance near_edge = edge, advance = first_advance;
    do {
      const Distance far_edge = is_backward ? near_edge - advance : near_edge + advance;
      const std::int32_t left = Shorten(is_backward ? far_edge : near_edge);
      const char* const at = text + cluster->offset;
      for (const ShapedGlyph* const next = all + cluster[1].first_glyph; glyph != next; ++glyph) {
        on_glyph(glyph->glyph, Point{(left + glyph->x + half) >> dropped, (glyph->y + half) >> dropped}, at);
      }
      on_cluster(PlacedCluster{at, text + cluster[1].offset, ToPixels(left),
                               ToPixels(Shorten(is_backward ? near_edge : far_edge)), is_backward});
      near_edge = far_edge;
      advance = (++cluster)->advance;
    } while (cluster != end && cluster->level == level && advance != 0);
    first = cluster;
    edge = near_edge;
  }

  const Font& font;
  const char* paragraph;
  const ShapedGlyph* glyphs;
  // The stretch ends at `last`, or where the level changes, or at a cluster with no advance.
  const ShapedCluster *first, *last;
  Distance edge;
  Distance first_advance;  // This is the advance of the first cluster, which may be a tab.
  bool is_right_to_left;
};

class StretchSink {
 public:
  // The sink must walk the stretch before it returns.
  virtual void OnStretch(Stretch& stretch) = 0;

 protected:
  ~StretchSink() = default;
};

class ShapedRuler final : public Ruler {
 public:
  // Both arguments must outlive the ruler. While it is in use, nothing else may use the style's shaper.
  ShapedRuler(const FontRuns& fonts, const Style& style) : fonts_(fonts), style_(style) {}

  const char* Fill(const char* begin, int limit) override;
  int AdvanceOf(const char* begin, const char* end) override;
  bool IsRightToLeft(const char* begin) override;

  // This does what PlainRuler::Place does. The sink has the methods of a LineSink, and they are called directly.
  template <class Sink>
  void Place(const char* begin, const char* end, const char* hang_end, Sink& sink);

  // Hands over each part of a line that has one direction and one font, in the order of the text.
  void PlaceStretches(const char* begin, const char* end, const char* hang_end, StretchSink& sink);

 private:
  using Cluster = const ShapedCluster*;
  struct Measured {
    Cluster first, last;
    Distance width;
  };

  // Makes the paragraph that holds `at` the current one.
  void Enter(const char* at);
  // Returns the first cluster of the current paragraph that begins at or after `at`.
  Cluster From(const char* at) const;
  bool IsTab(Cluster cluster) const { return cluster->advance == 0 && paragraph_[cluster->offset] == '\t'; }
  // Returns the distance from the line's start to the end of a cluster that begins at `distance`.
  Distance After(Cluster cluster, Distance distance) const {
    return IsTab(cluster) ? AfterTab(distance) : distance + cluster->advance;
  }
  Distance AfterTab(Distance distance) const;
  Distance WidthOf(Cluster first, Cluster last);
  // Lays out clusters of `level` and above, from the edge `start` in that level's direction.
  void PlaceLevel(Cluster first, Cluster last, int level, Distance start, StretchSink& sink);
  // Places a stretch from `first` on, `distance` past the edge `start`, and steps over it. Returns the new distance.
  FONTBAKE_INLINE Distance PlaceStretch(Cluster& first, Cluster last, bool is_right_to_left, Distance start,
                                        Distance distance, StretchSink& sink);

  const FontRuns& fonts_;
  const Style& style_;
  const char *paragraph_ = nullptr, *paragraph_end_ = nullptr;
  ShapedParagraph shaped_;
  Measured measured_{};  // The last measurement is kept, because a line is filled, measured and then placed.
};

// A ShapedLine is one layer of a line in one font and one colour. Only clusters that begin before `shown_end` are
// drawn.
struct ShapedLine {
  ShapedRuler& ruler;
  const char *begin, *end, *shown_end;
  Point origin;
  Layer layer;
  Color color;
};

template <class Sink>
void ShapedRuler::Place(const char* begin, const char* end, const char* hang_end, Sink& sink) {
  struct Forwarder final : StretchSink {
    explicit Forwarder(Sink& to) : line(to) {}
    void OnStretch(Stretch& stretch) override {
      stretch.Walk([&](GlyphId glyph, Point pen, const char* at) { line.OnGlyph(stretch.font, glyph, pen, at); },
                   [&](const PlacedCluster& cluster) { line.OnCluster(cluster); });
    }
    Sink& line;
  } forwarder(sink);
  PlaceStretches(begin, end, hang_end, forwarder);
}

}  // namespace fontbake
