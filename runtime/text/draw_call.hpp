// A DrawCall connects one drawing call to its target. It opens and closes the target, fills batches, and keeps the
// first error.
#pragma once

#include <fontbake/target.hpp>

#include "passes.hpp"
#include "text_run.hpp"

namespace fontbake {

// Clamps a position, so that layout can add to it without overflow. A position that changes is far outside every
// target, both before and after.
inline int ClampCoordinate(int value) { return std::clamp(value, -kMaxCoordinate / 2, kMaxCoordinate / 2); }

class DrawCall {
 public:
  DrawCall(Target& target, const Font& font, const Style& style)
      : target_(target),
        font_(&font),
        style_(style),
        tables_(font.tables()),
        typesetter_(font, style),
        in_bracket_(target.depth_ > 0),
        result_(in_bracket_ ? target.opened_ : target.Open(Target::Bracket::OneCall)),
        clip_(target.visible()) {
    if (const DrawCause fault = FaultOf(style, font); fault != DrawCause::None) Fail(Refusal(fault));
    if (!target.Takes(font)) Fail({DrawError::DistanceField});
    if (!HasRoomForOutline(font, style.outline_width)) Fail({DrawError::OutlineTooWide});
  }
  DrawCall(const DrawCall&) = delete;
  DrawCall& operator=(const DrawCall&) = delete;

  // Returns false after an error, or if nothing is visible. Draw nothing then, but still call Finish.
  bool can_draw() const { return static_cast<bool>(result_) && !clip_.empty(); }
  const Typesetter& typesetter() const { return typesetter_; }
  const Rect& clip() const { return clip_; }

  // These return whether a line with this top is wholly above or below the clip rectangle.
  bool IsAbove(int top) const { return top + tables_.ink_bottom * style_.scale_y <= clip_.y; }
  bool IsBelow(int top) const { return top + tables_.ink_top * style_.scale_y >= clip_.bottom(); }

  // Narrows the clip rectangle. Call it before drawing any glyph.
  void ClipTo(Rect clip) { clip_ = Intersect(clip_, clip); }

  void SetPass(const Pass& pass) {
    const bool is_shadow = pass.paint == Pass::Paint::Shadow;
    if (is_shadow_ != is_shadow || is_fattened_ != pass.is_fattened) Flush();
    is_shadow_ = is_shadow;
    is_fattened_ = pass.is_fattened;
  }

  // Sets the font for DrawGlyph. DrawRun works only with the font that the call began with.
  void SetFont(const Font& font) {
    Flush();
    font_ = &font;
    if (!target_.Takes(font)) Fail({DrawError::DistanceField});
    if (const DrawCause fault = FaultOf(style_, font); fault != DrawCause::None) Fail(Refusal(fault));
    if (!HasRoomForOutline(font, style_.outline_width)) Fail({DrawError::OutlineTooWide});
  }

  // Sets the transform for the glyphs that follow. Keep it unchanged until you call this again, with another or with
  // null.
  void SetTransform(const Transform* transform);

  // Draws one layer of a part of a line whose top left is at `origin`. Returns where it stopped: at `end`, at a line
  // feed, or where no more of the line is visible.
  FONTBAKE_INLINE const char* DrawRun(Pen& pen, Point origin, const char* run, const char* end, Layer layer,
                                      Color color) {
#ifndef __OPTIMIZE_SIZE__
    const bool is_simple = style_.scale_x == 1 && style_.scale_y == 1 && !style_.fixed_pitch;
    if (is_simple && TakesRun(target_, tables_, origin, clip_)) {
      Flush();
      if (!result_) return run;
      TextRun direct{typesetter_,
                     pen,
                     run,
                     end,
                     origin,
                     clip_.x - origin.x,
                     clip_.right() - origin.x,
                     FirstInk(layer, color),
                     color,
                     is_shadow_,
                     outline_width()};
      target_.OnRun(direct);
      run = direct.next;
      if (run == end || *run == '\n') return run;
    }
#endif
    return BatchRun(pen, origin, run, end, layer, color);
  }

  // Most calls draw one short line in a plain style, and making a DrawCall would take a quarter of their time. This
  // draws the start of such a text without one. It returns where it stopped, which is `run` for any other text.
  static FONTBAKE_INLINE const char* DrawPlainStart(Target& target, const Font& font, const Style& style, Pen& pen,
                                                    Point origin, const char* run, const char* end, Color color) {
    const Rect clip = target.visible();
    const bool is_open = target.depth_ > 0 && target.opened_ && target.Takes(font);
    if (!is_open || clip.empty() || !IsPlain(font, style) || color.a == 0 ||
        !TakesRun(target, font.tables(), origin, clip))
      return run;
    const Typesetter typesetter(font, style);
    TextRun direct{typesetter, pen, run, end, origin, clip.x - origin.x, clip.right() - origin.x, 0, color, false, 0};
    target.OnRun(direct);
    return direct.next;
  }

  // `at` is in the font's PenUnit.
  void DrawGlyph(GlyphId glyph, Point at, Layer layer, Color color) {
    if (next_ == glyphs_ + kCapacity) Flush();
    *next_ = {at.x, at.y, FirstInk(layer, color) + glyph, color};
    next_ += font_->tables().steps[glyph].inked[static_cast<std::size_t>(layer)];
  }

  // This is like DrawGlyph, for many glyphs of one layer and colour. `draw` gets a function that takes a glyph and its
  // position.
  template <class Draw>
  FONTBAKE_INLINE void DrawGlyphs(Layer layer, Color color, Draw draw) {
    const GlyphStep* const steps = font_->tables().steps.data();
    const InkIndex first_ink = FirstInk(layer, color);
    PlacedGlyph* next = next_;
    draw([&](GlyphId glyph, Point at) {
      if (next == glyphs_ + kCapacity) {
        next_ = next;
        Flush();
        next = next_;
      }
      *next = {at.x, at.y, first_ink + glyph, color};
      next += steps[glyph].inked[static_cast<std::size_t>(layer)];
    });
    next_ = next;
  }

  void Fail(DrawResult error);

  DrawResult Finish() {
    Flush();
    return in_bracket_ ? result_ : target_.End();
  }

 private:
  static constexpr int kCapacity = 192;
  struct Placer;

  // Returns whether text is one layer that needs no shaping, in a style whose lengths are the default ones. Such a
  // style is valid.
  static FONTBAKE_INLINE bool IsPlain(const Font& font, const Style& style) {
    constexpr Style kDefault;
    const int changes = (style.scale_x ^ 1) | (style.scale_y ^ 1) | style.letter_spacing | style.line_spacing |
                        style.tab_width | (style.shadow_offset.x ^ kDefault.shadow_offset.x) |
                        (style.shadow_offset.y ^ kDefault.shadow_offset.y);
    return changes == 0 && !style.fixed_pitch && style.direction == kDefault.direction &&
           Passes::IsFillAlone(font, style) && font.parts().shaped_characters.empty();
  }

  // Returns whether a line with this origin can go to the target as a TextRun.
  static FONTBAKE_INLINE bool TakesRun(const Target& target, const FontTables& tables, Point origin, const Rect& clip) {
    return target.walks_runs_ && origin.x > -TextRun::kFarthest && origin.x < TextRun::kFarthest &&
           origin.y >= clip.y - tables.drawn_top && origin.y <= clip.bottom() - tables.drawn_bottom;
  }

  const char* BatchRun(Pen& pen, Point origin, const char* run, const char* end, Layer layer, Color color);

  // Under translucent text, the outline is the hollow one.
  InkIndex FirstInk(Layer layer, Color color) const {
    if (layer == Layer::Fill || is_fattened_) return 0;
    const bool is_baked = font_->info().outline_kind == OutlineKind::Baked;
    const bool is_hollow = is_baked ? color.a < 255 : !is_shadow_ && color.a < style_.outline_color.a;
    return static_cast<InkIndex>(font_->glyphs().size()) * (is_hollow ? 2 : 1);
  }

  float outline_width() const { return is_fattened_ ? style_.outline_width : 0; }

  void Flush() {
    if (next_ != glyphs_) SendBatch();
  }
  void SendBatch();

  Target& target_;
  const Font* font_;  // The glyphs in the batch are in this font.
  const Style& style_;
  const FontTables& tables_;
  Typesetter typesetter_;
  bool in_bracket_;
  bool is_shadow_ = false, is_fattened_ = false;
  const Transform* transform_ = nullptr;
  DrawResult result_;
  Rect clip_;
  PlacedGlyph* next_ = glyphs_;
  union {  // The union stops these from being constructed, which would take time.
    PlacedGlyph glyphs_[kCapacity];
  };
};

}  // namespace fontbake
