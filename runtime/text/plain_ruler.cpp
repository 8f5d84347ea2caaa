#include "plain_ruler.hpp"

#include <climits>
#include <optional>
#include <utility>

namespace fontbake {
namespace {

// Hands one cluster's glyphs to a sink.
struct Forwarder : LineVisitor {
  bool Glyph(const GlyphStep& step, int x, int /*next_x*/, const char* /*at*/) const {
    sink.OnGlyph(font, step.glyph, {x, 0}, cluster);
    return true;
  }

  LineSink& sink;
  const Font& font;
  const char* cluster;
};

// Glyphs of two fonts do not kern, and their pens may count in different units.
Pen ChangeFont(Pen pen, PenUnit from, PenUnit to) {
  return {from.bits == to.bits ? pen.x : to.FromPixels(from.ToPixels(pen.x))};
}

}  // namespace

// Ends a walk before the first glyph that does not fit.
struct PlainRuler::Filler : LineVisitor {
  void SetUnit(PenUnit font_unit) {
    unit = font_unit;
    // A line fits if its width does when it is rounded to pixels.
    most = unit.bits == 0 ? limit : unit.FromPixels(limit) + 31;
  }

  bool Glyph(const GlyphStep& /*step*/, int /*x*/, int next_x, const char* at) const {
    marks[reinterpret_cast<std::uintptr_t>(at) % kMarks] = {line, at, next_x, unit};
    return next_x <= most;
  }

  Mark* marks;
  const char* line;
  int limit;
  PenUnit unit{};
  int most = 0;
};

const char* PlainRuler::Walk(const char* next, const char* end, int limit, int& width) {
  Filler filler{{}, marks_, next, limit};
  Pen pen;
  while (next < end) {
    const FontRuns::Run run = fonts_.From(next);
    const char* const run_end = std::min(run.end, end);
    const Typesetter typesetter(run.font, style_);
    pen = ChangeFont(pen, filler.unit, typesetter.unit());
    filler.SetUnit(typesetter.unit());
    next = typesetter.Walk(pen, next, run_end, filler);
    if (next != run_end) break;
  }
  width = filler.unit.ToPixels(pen.x);
  return next;
}

const char* PlainRuler::Fill(const char* begin, int limit) {
  int width = 0;
  return Walk(begin, text_.end(), limit, width);
}

int PlainRuler::AdvanceOf(const char* begin, const char* end) {
  if (begin == end) return 0;
  const char* const last = text_.Before(end);
  const Mark& mark = marks_[reinterpret_cast<std::uintptr_t>(last) % kMarks];
  int width = mark.unit.ToPixels(mark.next_x);
  if (mark.at != last || mark.line != begin) Walk(begin, end, INT_MAX, width);
  return std::clamp(width, 0, kMaxExtent / style_.scale_x);
}

void PlainRuler::Place(const char* begin, const char* /*end*/, const char* hang_end, LineSink& sink) {
  Pen pen;
  const char* run_end = begin;
  std::optional<Typesetter> typesetter(std::in_place, fonts_.main_font(), style_);
  int right = 0;
  for (const char* at = begin; at < hang_end;) {
    const char* const cluster = at;
    const char* const cluster_end = std::min(text_.NextCluster(at), hang_end);
    while (at < cluster_end) {
      if (at == run_end) {
        const FontRuns::Run run = fonts_.From(at);
        pen = ChangeFont(pen, typesetter->unit(), run.font.tables().unit);
        typesetter.emplace(run.font, style_);
        run_end = run.end;
      }
      Forwarder forwarder{{}, sink, typesetter->font(), cluster};
      const char* const part_end = std::min(cluster_end, run_end);
      typesetter->Walk(pen, at, part_end, forwarder);
      at = part_end;
    }
    const int left = std::exchange(right, typesetter->Extent(pen.x));
    sink.OnCluster({cluster, cluster_end, left, right, false});
  }
}

}  // namespace fontbake
