#include <fontbake/layout.hpp>

#include <climits>
#include <cstdlib>

#include "box_typesetter.hpp"
#include "break_rules.hpp"
#include "draw_call.hpp"

namespace fontbake {

class Layout::Builder : public LineVisitor {
 public:
  Builder(Layout& layout, const Typesetter& typesetter, const BoxTypesetter& box)
      : layout_(layout), typesetter_(typesetter), box_(box), text_(box.text()), counted_(box.start()) {}

  void AddLine(const Line& line, Point origin) {
    const char* const last_caret = LastCaret(line);
    layout_.lines_.push_back({origin, Since(box_.start(), line.begin), Since(box_.start(), last_caret)});
    Pen pen;
    origin_ = origin;
    box_.ForEachRun(line, layout_.style_.color, [&](const char* begin, const char* end, Color color) {
      color_ = color;
      return typesetter_.Walk(pen, begin, end, *this) == end;
    });
    if (!line.suffix.empty()) {
      // It appears with the character before it.
      suffix_of_ = line.end > line.begin ? text_.Before(line.end) : line.begin;
      origin_ = box_.SuffixOrigin(line, origin);
      color_ = box_.SuffixColor(line, layout_.style_.color);
      typesetter_.Walk(pen = {}, line.suffix.data(), line.suffix.data() + line.suffix.size(), *this);
      suffix_of_ = nullptr;
    }
    CountTo(line.end);
  }

  bool Glyph(const GlyphStep& step, int x, int /*next_x*/, const char* at) {
    if (step.inked[0] == 0 && step.inked[1] == 0) return true;
    if (suffix_of_ != nullptr) at = suffix_of_;
    CountTo(at);
    const GlyphPose pose{{origin_.x + x * layout_.style_.scale_x, origin_.y}, color_};
    layout_.glyphs_.push_back({pose, pose, {layout_.character_count_, Since(text_.begin(), at)}, step.glyph});
    return true;
  }

 private:
  static std::size_t Since(const char* first, const char* at) { return static_cast<std::size_t>(at - first); }

  void CountTo(const char* at) {
    for (; counted_ < at; ++layout_.character_count_) text_.Take(counted_);
  }

  // After the spaces that hang, but before a line break. Where a line wraps, the place between the two is the next's.
  const char* LastCaret(const Line& line) const {
    const char* at = line.end;
    while (at != text_.end() && at != line.next && IsBreakingSpace(text_.At(at))) at = text_.After(at);
    const bool in_crlf = at > line.begin && at != text_.end() && at[-1] == '\r' && at[0] == '\n';
    return at == line.next || in_crlf ? text_.Before(at) : at;
  }

  Layout& layout_;
  const Typesetter& typesetter_;
  const BoxTypesetter& box_;
  const Characters& text_;
  const char* counted_;
  const char* suffix_of_ = nullptr;
  Point origin_;
  Color color_;
};

Layout::Layout(const Font& font, Rect box, std::string_view text, const BoxOptions& options, const Style& style)
    : font_(font),
      style_(style),
      box_(ClampBox(box)),
      clips_(options.overflow == Overflow::Clip),
      wraps_(options.wrap) {
  fit_.rest = text.size();
  if (!IsValid(style, font) || !IsValid(options)) return;
  BoxOptions revealed = options;
  revealed.reveal = kAllCharacters;
  const Typesetter typesetter(font_, style_);
  BoxTypesetter lines(typesetter, box, text, revealed);
  Builder builder(*this, typesetter, lines);
  fit_ = lines.ForEachLine([&builder](const Line& line, Point origin) { builder.AddLine(line, origin); });
  start_ = static_cast<std::size_t>(lines.start() - lines.text().begin());
  text_.assign(lines.start(), lines_.back().last_caret);
}

DrawResult Layout::Draw(Target& target, Point shift, std::size_t reveal) const {
  DrawCall call(target, font_, style_);
  if (lines_.empty()) call.Fail({DrawError::BadStyle});
  const Rect moved = ClampBox({shift.x, shift.y, 0, 0});
  if (clips_) call.ClipTo({box_.x + moved.x, box_.y + moved.y, box_.width, box_.height});
  if (!call.can_draw()) return call.Finish();
  for (const Pass& pass : Passes(font_, style_)) {
    call.SetPass(pass);
    for (const LaidGlyph& glyph : glyphs_) {
      if (glyph.origin.character >= reveal) break;
      const Point at = glyph.pose.position;
      call.DrawGlyph(glyph.index,
                     {ClampCoordinate(at.x) + moved.x + pass.shift.x, ClampCoordinate(at.y) + moved.y + pass.shift.y},
                     pass.layer, pass.ColorFor(glyph.pose.color));
    }
  }
  return call.Finish();
}

// Spaces hang past the edge of a box that wraps, but the caret stays in it.
int Layout::CaretX(const LaidLine& line, int pen_x) const {
  const int x = line.origin.x + Typesetter(font_, style_).Extent(pen_x) * style_.scale_x;
  return wraps_ ? std::min(x, std::max(box_.right(), fit_.bounds.right())) : x;
}

Rect Layout::CaretAt(std::size_t offset) const {
  if (lines_.empty()) return {};
  offset -= std::min(offset, start_);
  const LaidLine& line =
      std::partition_point(lines_.begin(), lines_.end(), [=](const LaidLine& l) { return l.begin <= offset; })[-1];
  const Typesetter typesetter(font_, style_);
  const char* const at = Characters(text_, font_, style_).AtOffset(std::min(offset, line.last_caret));
  return {CaretX(line, typesetter.AdvanceOf(text_.data() + line.begin, at)), line.origin.y, 0, typesetter.HeightOf(1)};
}

std::size_t Layout::OffsetAt(Point point) const {
  if (lines_.empty()) return 0;
  const LaidLine& line = std::partition_point(lines_.begin() + 1, lines_.end(),
                                              [=](const LaidLine& l) { return l.origin.y <= point.y; })[-1];
  const Typesetter typesetter(font_, style_);
  const Characters text(text_, font_, style_);
  Pen pen;
  LineVisitor nothing;
  const char* nearest = nullptr;
  int least = INT_MAX;
  for (const char* at = text.begin() + line.begin;; at = typesetter.Walk(pen, at, text.After(at), nothing)) {
    // Of equals the last, which is after a letter's marks.
    const int distance = std::abs(CaretX(line, pen.x) - ClampCoordinate(point.x));
    if (distance <= least) nearest = at;
    least = std::min(least, distance);
    if (at >= text.begin() + line.last_caret) return start_ + static_cast<std::size_t>(nearest - text.begin());
  }
}

}  // namespace fontbake
