// A box of text that is laid out once, to be drawn many times, animated, or edited.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include <fontbake/box.hpp>
#include <fontbake/transform.hpp>

namespace fontbake {

// What Layout::Animate may change of a glyph. Its outline and its shadow follow.
struct GlyphPose {
  Point position;  // The pen, and the line's top.
  Color color;
  Transform transform{};  // For QuadTarget. It scales and turns the glyph about the middle of its advance and its line.
};

// Which glyph that is.
struct GlyphOrigin {
  std::size_t character;  // How many come before it in the layout, as the typewriter counts them.
  std::size_t offset;     // Its first byte in the text.
};

// Keeps its own copy of all that it needs. It uses a shaper only while it is made.
class Layout {
 public:
  // BoxOptions::reveal is left to Draw. If the style or the options are out of range, or a shaper is missing, it is
  // empty and Draw says so.
  Layout(const Font& font, Rect box, std::string_view text, const BoxOptions& options = {}, const Style& style = {});

  const BoxFit& fit() const { return fit_; }
  std::size_t character_count() const { return character_count_; }

  // Draws the first `reveal` characters, moved by `shift`. A box that clips stays in its place, so there `shift`
  // scrolls the text. It does not allocate.
  DrawResult Draw(Target& target, Point shift = {}, std::size_t reveal = kAllCharacters) const;

  // Puts each inked glyph back where layout put it, and calls `change(GlyphPose&, GlyphOrigin)` for it.
  template <class Change>
  void Animate(Change change) {
    for (LaidGlyph& glyph : glyphs_) change(glyph.pose = {glyph.home, glyph.color}, GlyphOrigin(glyph.origin));
  }

  // The caret before the byte `offset`: 0 wide and a line high. An offset outside the layout gives its nearer end.
  Rect CaretAt(std::size_t offset) const;
  // The offset whose caret is nearest to a point. It is never inside a character.
  std::size_t OffsetAt(Point point) const;

  // The offset of the caret one character on or back, in the order of the text. They stop at the layout's ends.
  std::size_t NextCaret(std::size_t offset) const;
  std::size_t PreviousCaret(std::size_t offset) const;

  // The rectangles that cover the text between two offsets, given in either order. A line that mixes directions may
  // need several.
  std::vector<Rect> SelectionRects(std::size_t from, std::size_t to) const;

  // The shift for Draw that is nearest to `shift`, shows the caret at `offset`, and leaves no needless room in the box.
  Point ScrollTo(std::size_t offset, Point shift = {}) const;

 private:
  struct LaidGlyph {
    GlyphPose pose;
    Point home;
    Point fraction;  // What a distance field's place has beyond whole pixels, in 64ths.
    Color color;
    GlyphOrigin origin;
    GlyphId index;
    std::uint32_t font;
  };
  // A place for the caret, and the character after it.
  struct Caret {
    std::size_t offset;
    int x, far_x, top;
  };
  class Builder;

  void IndexCarets();
  // The last one at or before `offset`, or else the first. There must be one.
  const Caret& CaretOf(std::size_t offset) const;

  std::vector<Font> fonts_;  // The main one first.
  Style style_;
  Rect box_;
  bool clips_;
  DrawResult error_;
  int line_height_ = 0;
  BoxFit fit_;
  std::size_t character_count_ = 0;
  std::vector<LaidGlyph> glyphs_;
  std::vector<Caret> carets_;            // In the order of the text.
  std::vector<std::uint32_t> by_place_;  // Their numbers, line by line from the left.
  int left_ = 0, right_ = 0;             // Of the lines and their carets.
};

}  // namespace fontbake
