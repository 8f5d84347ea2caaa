// A Layout is a box of text that is laid out once. You can then draw it many times, animate it, or put a caret in it.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include <fontbake/box.hpp>
#include <fontbake/transform.hpp>

namespace fontbake {

// A GlyphPose is the part of a glyph that Layout::Animate can change. The glyph's outline and shadow follow it.
struct GlyphPose {
  Point position;  // x is where the glyph starts, and y is the top of its line.
  Color color;
  // This scales and turns the glyph round the middle of its advance and its line. Only QuadTarget can draw it.
  Transform transform{};
};

// A GlyphOrigin says where in the text a glyph comes from.
struct GlyphOrigin {
  std::size_t character;  // This many characters come before the glyph in the layout, counted as for `reveal`.
  std::size_t offset;     // The glyph's character starts at this byte of the text.
};

// A Layout keeps its own copy of everything that it needs. It uses the style's shaper only in its constructor.
class Layout {
 public:
  // Lays out a text. BoxOptions::reveal is ignored, because Draw has its own `reveal`. If a value of the style or the
  // options is out of range, or a needed shaper is missing, the layout is empty and Draw returns the error.
  Layout(const Font& font, Rect box, std::string_view text, const BoxOptions& options = {}, const Style& style = {});

  const BoxFit& fit() const { return fit_; }
  std::size_t character_count() const { return character_count_; }

  // Draws the first `reveal` characters, moved by `shift`. With Overflow::Clip or Scroll, the box stays in its place,
  // so `shift` scrolls the text. This function does not allocate.
  DrawResult Draw(Target& target, Point shift = {}, std::size_t reveal = kAllCharacters) const;

  // Calls `change(GlyphPose&, GlyphOrigin)` for each visible glyph. Each pose is reset first, so changes do not add up
  // from frame to frame.
  template <class Change>
  void Animate(Change change) {
    is_animated_ = true;
    for (LaidGlyph& glyph : glyphs_) change(glyph.pose = {glyph.home, glyph.color}, GlyphOrigin(glyph.origin));
  }

  // Returns the caret's rectangle before the byte `offset`, in text that is drawn with `shift`. The rectangle is 0 wide
  // and one line high. An offset outside the layout gives the caret at the nearer end.
  Rect CaretAt(std::size_t offset, Point shift = {}) const;
  // Returns the offset whose caret is nearest to a point, in text that is drawn with `shift`. The offset is never
  // inside a character.
  std::size_t OffsetAt(Point point, Point shift = {}) const;

  // These return the offset of the next or the previous character, in the order of the text. They stop at the layout's
  // ends.
  std::size_t NextCaret(std::size_t offset) const;
  std::size_t PreviousCaret(std::size_t offset) const;

  // Returns the rectangles that cover the text between two offsets, when it is drawn with `shift`. The offsets may be
  // in either order. A line that mixes directions may need several rectangles.
  std::vector<Rect> SelectionRects(std::size_t from, std::size_t to, Point shift = {}) const;

  // Returns a shift for Draw that makes the caret at `offset` visible. It changes `shift` as little as possible, and
  // does not scroll past the text's ends.
  Point ScrollTo(std::size_t offset, Point shift = {}) const;

 private:
  struct LaidGlyph {
    GlyphPose pose;
    Point home;
    Point fraction;  // In a distance field, this is the position's fraction of a pixel, in 64ths.
    Color color;
    int line_top;
    GlyphOrigin origin;
    GlyphId index;
    std::uint32_t font;
  };
  // A Caret is a place for the caret, and the extent of the character after it.
  struct Caret {
    std::size_t offset;
    int x, far_x, top;
  };
  class Builder;

  void IndexCarets();
  // Returns the last caret at or before `offset`, or else the first. The layout must have a caret.
  const Caret& CaretOf(std::size_t offset) const;

  std::vector<Font> fonts_;  // The main font is first.
  Style style_;
  Rect box_;
  bool clips_;
  DrawResult error_;
  int line_height_ = 0;
  BoxFit fit_;
  std::size_t character_count_ = 0;
  std::vector<LaidGlyph> glyphs_;
  int ink_top_ = 0, ink_bottom_ = 0;     // Glyphs and shadows reach this far from their line's top.
  bool is_animated_ = false;             // After Animate, a glyph may be anywhere.
  std::vector<Caret> carets_;            // The carets are in the order of the text.
  std::vector<std::uint32_t> by_place_;  // These are indices into carets_, line by line from the left.
  int left_ = 0, right_ = 0;             // All lines and carets lie between these two x values.
};

}  // namespace fontbake
