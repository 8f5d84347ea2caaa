// A BoxTypesetter finds a box's lines, and where each glyph goes. Measuring, drawing and Layout all use it.
#pragma once

#include <algorithm>

#include "line_breaker.hpp"
#include "plain_ruler.hpp"
#include "shaped_ruler.hpp"
#include "shaping_need.hpp"

namespace fontbake {

// Returns whether the style and the options are in range. If there are very many spans, only those near the page are
// checked.
DrawCause FaultOf(const BoxOptions& options, const Style& style, const Font& font);

// Clamps a box, so that layout can add to its coordinates without overflow.
Rect ClampBox(Rect box);

class BoxTypesetter {
 public:
  // The style and the options must be valid. They, the fonts and the text must outlive this.
  BoxTypesetter(const Font& font, const Style& style, Rect box, std::string_view text, const BoxOptions& options);
  BoxTypesetter(const BoxTypesetter&) = delete;
  BoxTypesetter& operator=(const BoxTypesetter&) = delete;

  // If this is true, call no other method.
  bool lacks_shaper() const { return need_ == ShapingNeed::Unmet; }
  // Returns whether the text is in one font and not shaped, so that DrawCall::DrawRun can draw it.
  bool is_plain() const { return need_ == ShapingNeed::None && !fonts_.is_mixed(); }
  // Returns whether the text is shaped, and in one font and one colour, so that DrawShaped can draw it.
  bool is_simply_shaped() const { return need_ == ShapingNeed::Met && !fonts_.is_mixed() && options_.span_count == 0; }

  const Characters& text() const { return text_; }
  const char* start() const { return start_; }
  int line_height() const { return typesetter_.HeightOf(1); }

  // Calls `visit(font)` for the main font and for those that the page may use, some more than once.
  template <class Visit>
  void ForEachFont(Visit visit) const {
    visit(fonts_.main_font());
    fonts_.ForEachRun({start_, static_cast<std::size_t>(mixed_end_ - start_)},
                      [&](const Font& font, std::size_t /*bytes*/) { visit(font); });
  }

  // Calls `visit(line, origin)` for each line, with its top left.
  template <class Visit>
  BoxFit ForEachLine(Visit visit);

  // Calls `visit(begin, end, colour)` for the revealed part of a line, without its suffix. It stops if `visit` returns
  // false.
  template <class Visit>
  void ForEachRun(const Line& line, Visit visit) const;

  // Calls `on_glyph(font, id, position, colour, byte)` for what is revealed of a line and its suffix, and `on_cluster`
  // for each PlacedCluster before `hang_end`. Positions are the target's, and a glyph's is in its font's PenUnit.
  template <class OnGlyphOf, class OnClusterOf>
  void Place(const Line& line, Point origin, const char* hang_end, OnGlyphOf on_glyph, OnClusterOf on_cluster);

  // Draws the revealed part of a line, without its suffix.
  void DrawShaped(DrawCall& call, const Line& line, Point origin, const Pass& pass);

  // Returns the colour of a line's suffix. It is transparent until the typewriter reaches the suffix.
  Color SuffixColor(const Line& line) const;
  Point SuffixOrigin(const Line& line, Point origin);

 private:
  struct ColorRun {
    Color color;
    const char* end;
  };

  // A page looks at no text but its own, so that paging through a long text takes linear time.
  ShapingNeed FindNeed();
  void MakeRoomForFonts();
  void CountLines();
  // Returns where the page would end if its lines had the main font's height, which is the least that they can have.
  const char* FarthestEnd(Ruler& ruler);
  std::size_t LinesWithin(int height) const;
  // Returns line number `index`, which begins at `begin`. Its `next` is null if it is the last line that shows.
  Line NextLine(const char* begin, std::size_t index);
  int FindTop();
  int LeftOf(const Line& line);
  // Returns the top left of a line's own text. A suffix on the left moves that to the right.
  Point TextOrigin(const Line& line, Point origin);
  ColorRun ColorFrom(const char* at) const;
  // Returns the character with which the typewriter shows the line's suffix.
  const char* LastOf(const Line& line) const {
    return line.end > line.begin ? text_.From(line.begin).ClusterBefore(line.end) : line.begin;
  }

  const Style& style_;
  const BoxOptions& options_;
  Characters text_;
  FontRuns fonts_;
  SpanFinder<ColorSpan> colors_;
  Typesetter typesetter_;
  int baseline_;
  PlainRuler plain_ruler_;
  ShapedRuler shaped_ruler_;
  Rect box_;
  const char *start_, *revealed_, *rest_;
  const char* mixed_end_;                          // Font spans from here on are not on this page.
  std::size_t whole_lines_ = 0, shown_lines_ = 0;  // The box has room for this many lines.
  ShapingNeed need_;
  Ruler& ruler_;
  LineBreaker breaker_;
  int top_ = 0;
};

template <class Visit>
BoxFit BoxTypesetter::ForEachLine(Visit visit) {
  BoxFit fit;
  int left = kMaxCoordinate, right = -kMaxCoordinate;
  for (const char* next = start_; next != nullptr; ++fit.lines) {
    const Line line = NextLine(next, fit.lines);
    const int x = LeftOf(line);
    visit(line, Point{x, top_ + static_cast<int>(fit.lines) * typesetter_.line_step()});
    left = std::min(left, x);
    right = std::max(right, x + line.width * style_.scale_x);
    fit.revealed = fit.revealed && revealed_ >= line.end;
    next = line.next;
  }
  fit.bounds = {left, top_, right - left, typesetter_.HeightOf(fit.lines)};
  fit.rest = static_cast<std::size_t>(rest_ - text_.begin());
  return fit;
}

template <class Visit>
void BoxTypesetter::ForEachRun(const Line& line, Visit visit) const {
  const char* const end = std::min(line.end, revealed_);
  for (const char* at = line.begin; at < end;) {
    const ColorRun run = ColorFrom(at);
    const char* const run_end = std::min(end, run.end);
    if (!visit(std::exchange(at, run_end), run_end, run.color)) return;
  }
}

template <class OnGlyphOf, class OnClusterOf>
void BoxTypesetter::Place(const Line& line, Point origin, const char* hang_end, OnGlyphOf on_glyph,
                          OnClusterOf on_cluster) {
  struct Sink final : LineSink, LineVisitor {
    Sink(const BoxTypesetter& typesetter, OnGlyphOf& glyph, OnClusterOf& cluster)
        : box(typesetter), add_glyph(glyph), add_cluster(cluster) {}

    void OnGlyph(const Font& font, GlyphId glyph, Point pen, const char* at) override {
      if (at >= shown_end) return;
      if (at >= color.end) color = box.ColorFrom(at);
      const Point scale{box.style_.scale_x, box.style_.scale_y};
      const Point start =
          font.tables().unit.FromPixels(Point{top_left.x, top_left.y + (box.baseline_ - font.baseline()) * scale.y});
      add_glyph(font, glyph, Point{start.x + pen.x * scale.x, start.y + pen.y * scale.y}, color.color, at);
    }

    void OnCluster(const PlacedCluster& cluster) override {
      const int scale = box.style_.scale_x;
      add_cluster(PlacedCluster{cluster.begin, cluster.end, top_left.x + cluster.left * scale,
                                top_left.x + cluster.right * scale, cluster.is_right_to_left});
    }

    bool Glyph(const GlyphStep& step, int x, int /*next_x*/, const char* /*at*/) {
      OnGlyph(box.fonts_.main_font(), step.glyph, {x, 0}, suffix_of);
      return true;
    }

    const BoxTypesetter& box;
    OnGlyphOf& add_glyph;
    OnClusterOf& add_cluster;
    Point top_left;
    ColorRun color{};
    const char *shown_end = nullptr, *suffix_of = nullptr;
  } sink(*this, on_glyph, on_cluster);

  sink.top_left = TextOrigin(line, origin);
  sink.color.end = line.begin;
  sink.shown_end = std::min(line.end, revealed_);
  need_ == ShapingNeed::Met ? shaped_ruler_.Place(line.begin, line.end, hang_end, sink)
                            : plain_ruler_.Place(line.begin, line.end, hang_end, sink);
  if (line.suffix.empty()) return;

  sink.color = {SuffixColor(line), text_.end()};
  if (sink.color.color.a == 0) return;
  sink.top_left = SuffixOrigin(line, origin);
  sink.shown_end = text_.end();
  sink.suffix_of = LastOf(line);
  Pen pen;
  typesetter_.Walk(pen, line.suffix.data(), line.suffix.data() + line.suffix.size(), sink);
}

}  // namespace fontbake
