// Passes give the order in which a text's layers are drawn. One layer of all glyphs is drawn before the next layer, so
// that no outline covers a neighbour's fill.
#pragma once

#include <fontbake/style.hpp>

#include "typesetter.hpp"

namespace fontbake {

enum class Layer : std::uint8_t { Fill, Outline };

struct Pass {
  enum class Paint : std::uint8_t { Text, Outline, Shadow };

  Color ColorFor(Color text) const { return paint == Paint::Text ? text : WithAlphaOf(color, text); }

  Layer layer = Layer::Fill;
  Paint paint = Paint::Text;
  Color color;
  Point shift;
  bool is_fattened = false;  // The glyphs of a distance field are drawn wider, by Style::outline_width.
};

class Passes {
 public:
  static bool IsFillAlone(const Font& font, const Style& style) {
    return !font.tables().has_outline && style.shadow_color.a == 0 && style.outline_width == 0;
  }

  Passes(const Font& font, const Style& style) {
    const bool is_field = font.info().distance_range != 0;
    const bool has_outline = is_field ? style.outline_width > 0 : font.tables().has_outline;
    const bool is_baked = !is_field && font.info().outline_kind == OutlineKind::Baked;
    const bool shows_outline = has_outline && (is_baked || style.outline_color.a != 0);
    const bool is_fattened = is_field && shows_outline;
    if (style.shadow_color.a != 0) {
      const Point shift{style.shadow_offset.x * style.scale_x, style.shadow_offset.y * style.scale_y};
      // A fattened glyph casts the shadow of both its fill and its outline, so it needs only one pass.
      if (shows_outline && !is_field)
        passes_[count_++] = {Layer::Outline, Pass::Paint::Shadow, style.shadow_color, shift};
      passes_[count_++] = {Layer::Fill, Pass::Paint::Shadow, style.shadow_color, shift, is_fattened};
    }
    if (shows_outline) {
      passes_[count_++] = {
          Layer::Outline, is_baked ? Pass::Paint::Text : Pass::Paint::Outline, style.outline_color, {}, is_fattened};
    }
    ++count_;
  }

  // Returns the pass to draw at the same time as another font's pass `other`, or null.
  const Pass* Like(const Pass& other) const {
    const auto is_shadow = [](const Pass& pass) { return pass.paint == Pass::Paint::Shadow; };
    for (const Pass& pass : *this) {
      if (pass.layer == other.layer && is_shadow(pass) == is_shadow(other)) return &pass;
    }
    return nullptr;
  }

  std::size_t size() const { return static_cast<std::size_t>(count_); }
  const Pass* begin() const { return passes_; }
  const Pass* end() const { return passes_ + count_; }

 private:
  Pass passes_[4];
  int count_ = 0;
};

}  // namespace fontbake
