// One call's way to a target: the bracket around it, the batch that it fills, and the first error.
#pragma once

#include <fontbake/target.hpp>

#include "runtime/typesetter.hpp"

namespace fontbake {

enum class Layer : std::uint8_t { Fill, Outline };

// Brings any position near enough for layout to add to it. What is moved is far outside every target either way.
inline int ClampCoordinate(int value) { return std::clamp(value, -kMaxCoordinate / 2, kMaxCoordinate / 2); }

class DrawCall {
 public:
  DrawCall(Target& target, const Font& font, const Style& style)
      : target_(target),
        style_(style),
        tables_(font.tables()),
        typesetter_(font, style),
        in_bracket_(target.depth_ > 0),
        result_(in_bracket_ ? target.opened_ : target.Open(Target::Bracket::OneCall)),
        clip_(target.visible()) {
    if (!IsValid(style, font)) Fail({DrawError::BadStyle});
  }
  DrawCall(const DrawCall&) = delete;
  DrawCall& operator=(const DrawCall&) = delete;

  // False after an error, or if nothing can be seen. Nothing may be drawn then, but Finish is still due.
  bool can_draw() const { return static_cast<bool>(result_) && !clip_.empty(); }
  const Typesetter& typesetter() const { return typesetter_; }

  // Whether no ink of a line with this top can be seen.
  bool IsAbove(int top) const { return top + tables_.ink_bottom * style_.scale_y <= clip_.y; }
  bool IsBelow(int top) const { return top + tables_.ink_top * style_.scale_y >= clip_.bottom(); }

  // One layer of a line, with its top left at `origin`. Returns where it stopped, at the line's end or before.
  const char* DrawLine(Point origin, const char* line, const char* end, Layer layer, Color color);

  void Fail(DrawResult error);

  DrawResult Finish() {
    Flush();
    return in_bracket_ ? result_ : target_.End();
  }

 private:
  static constexpr int kCapacity = 192;
  struct Placer;

  void Flush() {
    const auto count = static_cast<std::size_t>(std::exchange(next_, glyphs_) - glyphs_);
    if (count == 0 || !result_) return;
    const DrawResult drawn =
        target_.OnDraw({typesetter_.font(), glyphs_, count, style_.scale_x, style_.scale_y, clip_});
    if (!drawn) Fail(drawn);
  }

  Target& target_;
  const Style& style_;
  const FontTables& tables_;
  Typesetter typesetter_;
  bool in_bracket_;
  DrawResult result_;
  Rect clip_;
  PlacedGlyph* next_ = glyphs_;
  union {  // A union, so that no time goes into constructing them.
    PlacedGlyph glyphs_[kCapacity];
  };
};

}  // namespace fontbake
