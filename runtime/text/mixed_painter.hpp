// Draws glyphs of several fonts, so that every font's shadows and outlines lie under every font's fills.
#pragma once

#include "draw_call.hpp"

namespace fontbake {

class MixedPainter {
 public:
  explicit MixedPainter(DrawCall& call) : call_(call), passes_(call.typesetter().font(), style()) {}

  // Call this for each font before the first pass.
  void AddFont(const Font& font) {
    if (const Passes passes(font, style()); passes.size() > passes_.size()) passes_ = passes;
  }

  // Draws all passes. `draw_all` must call Draw for every glyph.
  template <class DrawAll>
  void ForEachPass(DrawAll draw_all) {
    for (const Pass& pass : passes_) {
      shared_pass_ = &pass;
      font_ = nullptr;
      draw_all();
    }
  }

  // `at` is in the font's PenUnit.
  void Draw(const Font& font, GlyphId glyph, Point at, Color color) {
    if (&font != font_) Use(font);
    if (!has_pass_) return;
    call_.DrawGlyph(glyph, {at.x + pass_.shift.x, at.y + pass_.shift.y}, pass_.layer, pass_.ColorFor(color));
  }

  // Returns the shift of the pass that is being drawn, in pixels.
  Point shift() const { return shared_pass_->shift; }

 private:
  const Style& style() const { return call_.typesetter().style(); }

  void Use(const Font& font) {
    font_ = &font;
    call_.SetFont(font);
    const Passes own(font, style());
    const Pass* const pass = own.Like(*shared_pass_);
    has_pass_ = pass != nullptr;
    if (!has_pass_) return;
    pass_ = *pass;
    pass_.shift = font.tables().unit.FromPixels(pass_.shift);
    call_.SetPass(pass_);
  }

  DrawCall& call_;
  Passes passes_;  // These are the passes of the font that has the most.
  const Pass* shared_pass_ = nullptr;
  const Font* font_ = nullptr;
  Pass pass_;
  bool has_pass_ = false;
};

}  // namespace fontbake
