#include "draw_call.hpp"

namespace fontbake {

struct DrawCall::Placer : LineVisitor {
  bool Stretch(int /*pen_x*/) {
    if (next + Typesetter::kStretch > call.glyphs_ + kCapacity) {
      call.next_ = next;
      call.Flush();
      next = call.next_;
    }
    return true;
  }

  // Always writes, and keeps the entry only if it has ink: a branch on spaces would be mispredicted at each word.
  bool Glyph(const GlyphStep& step, int x, int /*next_x*/, const char* /*at*/) {
    x = origin.x + x * scale_x;
    if (x >= far_right) return false;  // The line has left the clip rectangle for good.
    *next = {x, origin.y, step.glyph + first_ink, color};
    next += step.inked[layer];
    return true;
  }

  DrawCall& call;
  PlacedGlyph* next;
  Point origin;
  int scale_x, far_right;
  std::size_t layer;
  InkIndex first_ink;
  Color color;
};

const char* DrawCall::BatchRun(Pen& pen, Point origin, const char* run, const char* end, Layer layer, Color color) {
  const bool can_turn_back = tables_.least_step + style_.letter_spacing < 0;
  const PenUnit unit = tables_.unit;
  const int scale_x = style_.scale_x;
  const int far_right =
      can_turn_back
          ? kMaxCoordinate
          : unit.FromPixels(clip_.right() + (tables_.left_reach + std::max(style_.letter_spacing, 0)) * scale_x);
  Placer placer{{},
                *this,
                next_,
                unit.FromPixels(origin),
                scale_x,
                far_right,
                static_cast<std::size_t>(layer),
                FirstInk(layer, color),
                color};
  if (const int hidden = clip_.x - origin.x; hidden > tables_.right_reach * scale_x) {
    run = typesetter_.SkipTo(unit.FromPixels(hidden / scale_x - tables_.right_reach), pen, run, end);
  }
  const char* const stop = typesetter_.Walk(pen, run, end, placer);
  next_ = placer.next;
  return stop;
}

void DrawCall::SendBatch() {
  const auto count = static_cast<std::size_t>(std::exchange(next_, glyphs_) - glyphs_);
  if (!result_) return;
  const DrawResult drawn = target_.OnDraw({*font_, glyphs_, count, style_.scale_x, style_.scale_y, clip_, is_shadow_,
                                           font_->tables().unit.bits != 0, outline_width(), transform_});
  if (!drawn) Fail(drawn);
}

void DrawCall::SetTransform(const Transform* transform) {
  Flush();
  transform_ = transform;
  if (transform != nullptr && !target_.has_shader_) Fail({DrawError::NeedsQuads});
}

void DrawCall::Fail(DrawResult error) {
  if (result_) result_ = error;
  if (target_.first_error_) target_.first_error_ = error;
}

}  // namespace fontbake
