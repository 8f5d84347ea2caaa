// A box of text that is laid out once, to be drawn many times, animated, or edited.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <fontbake/box.hpp>

namespace fontbake {

// What Layout::Animate may change of a glyph. Its outline and its shadow follow.
struct GlyphPose {
  Point position;  // The pen, and the line's top.
  Color color;
};

// Which glyph that is.
struct GlyphOrigin {
  std::size_t character;  // How many come before it in the layout, as the typewriter counts them.
  std::size_t offset;     // Its first byte in the text.
};

// Keeps its own copy of all that it is given.
class Layout {
 public:
  // BoxOptions::reveal is left to Draw. If the style or the options are out of range, it is empty and Draw says so.
  Layout(const Font& font, Rect box, std::string_view text, const BoxOptions& options = {}, const Style& style = {});

  const BoxFit& fit() const { return fit_; }
  std::size_t character_count() const { return character_count_; }

  // Draws the first `reveal` characters, moved by `shift`. It does not allocate.
  DrawResult Draw(Target& target, Point shift = {}, std::size_t reveal = kAllCharacters) const;

  // Puts each inked glyph back where layout put it, and calls `change(GlyphPose&, GlyphOrigin)` for it.
  template <class Change>
  void Animate(Change change) {
    for (LaidGlyph& glyph : glyphs_) change(glyph.pose = glyph.home, GlyphOrigin(glyph.origin));
  }

  // The caret before the byte `offset`: 0 wide and a line high. An offset outside the layout gives its nearer end.
  Rect CaretAt(std::size_t offset) const;
  // The offset whose caret is nearest to a point. It is never inside a character.
  std::size_t OffsetAt(Point point) const;

 private:
  struct LaidGlyph {
    GlyphPose pose, home;
    GlyphOrigin origin;
    GlyphId index;
  };
  struct LaidLine {
    Point origin;
    std::size_t begin, last_caret;
  };
  class Builder;

  int CaretX(const LaidLine& line, int pen_x) const;

  Font font_;
  Style style_;
  std::string text_;  // From `start_` to the last line's end.
  std::size_t start_ = 0;
  Rect box_;
  bool clips_, wraps_;
  BoxFit fit_;
  std::size_t character_count_ = 0;
  std::vector<LaidGlyph> glyphs_;
  std::vector<LaidLine> lines_;
};

}  // namespace fontbake
