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
  DrawCall(Target& target, const Font& font, const Style& style);
  DrawCall(const DrawCall&) = delete;
  DrawCall& operator=(const DrawCall&) = delete;

  // False after an error, or if nothing can be seen. Nothing may be drawn then, but Finish is still due.
  bool can_draw() const { return static_cast<bool>(result_) && !clip_.empty(); }
  const Typesetter& typesetter() const { return typesetter_; }

  // Whether no ink of a line with this top can be seen.
  bool IsAbove(int top) const { return top + tables_.ink_bottom * style_.scale_y <= clip_.y; }
  bool IsBelow(int top) const { return top + tables_.ink_top * style_.scale_y >= clip_.bottom(); }

  // One layer of a line that has no line feed, with its top left at `origin`.
  void DrawLine(Point origin, std::string_view line, Layer layer, Color color);

  void Fail(DrawResult error);
  DrawResult Finish();

 private:
  static constexpr int kCapacity = 192;
  struct Placer;

  void Flush();

  Target& target_;
  const Style& style_;
  const FontTables& tables_;
  Typesetter typesetter_;
  DrawResult result_;
  Rect clip_;
  PlacedGlyph* next_ = glyphs_;
  union {  // A union, so that no time goes into constructing them.
    PlacedGlyph glyphs_[kCapacity];
  };
};

}  // namespace fontbake
