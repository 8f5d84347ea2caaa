#include "plain_ruler.hpp"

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

}  // namespace

// Ends a walk before the first glyph that does not fit.
struct PlainRuler::Filler : LineVisitor {
  bool Glyph(const GlyphStep& /*step*/, int /*x*/, int next_x, const char* at) const {
    marks[reinterpret_cast<std::uintptr_t>(at) % kMarks] = {line, at, next_x};
    return next_x <= limit;
  }

  Mark* marks;
  const char* line;
  int limit;
};

template <class Visitor>
const char* PlainRuler::Walk(Pen& pen, const char* next, const char* end, Visitor visitor) const {
  while (next < end) {
    const FontRuns::Run run = fonts_.From(next);
    const char* const run_end = std::min(run.end, end);
    pen.previous = &kNoStep;
    next = Typesetter(run.font, style_).Walk(pen, next, run_end, visitor);
    if (next != run_end) break;
  }
  return next;
}

const char* PlainRuler::Fill(const char* begin, int limit) {
  Pen pen;
  return Walk(pen, begin, text_.end(), Filler{{}, marks_, begin, limit});
}

int PlainRuler::AdvanceOf(const char* begin, const char* end) {
  if (begin == end) return 0;
  const char* const last = text_.Before(end);
  const Mark& mark = marks_[reinterpret_cast<std::uintptr_t>(last) % kMarks];
  Pen pen;
  if (mark.at == last && mark.line == begin) {
    pen.x = mark.next_x;
  } else {
    Walk(pen, begin, end, LineVisitor{});
  }
  return Typesetter(fonts_.main_font(), style_).Extent(pen.x);
}

void PlainRuler::Place(const char* begin, const char* /*end*/, const char* hang_end, LineSink& sink) {
  Pen pen;
  const char* run_end = begin;
  const Font* font = nullptr;
  for (const char* at = begin; at < hang_end;) {
    const char* const cluster = at;
    const char* const cluster_end = std::min(text_.NextCluster(at), hang_end);
    const int left = pen.x;
    while (at < cluster_end) {
      if (at == run_end) {
        const FontRuns::Run run = fonts_.From(at);
        font = &run.font;
        run_end = run.end;
        pen.previous = &kNoStep;
      }
      Forwarder forwarder{{}, sink, *font, cluster};
      const char* const part_end = std::min(cluster_end, run_end);
      Typesetter(*font, style_).Walk(pen, at, part_end, forwarder);
      at = part_end;
    }
    const Typesetter typesetter(*font, style_);
    sink.OnCluster({cluster, cluster_end, typesetter.Extent(left), typesetter.Extent(pen.x), false});
  }
}

}  // namespace fontbake
