// The Typesetter finds where each character of a line goes. Measuring and drawing both run its one loop.
#pragma once

#include <algorithm>
#include <cstring>
#include <string_view>

#include <fontbake/distance_field.hpp>
#include <fontbake/limits.hpp>
#include <fontbake/style.hpp>
#include <fontbake/target.hpp>
#include <fontbake/utf8.hpp>

#include "../../font/font_tables.hpp"
#include "../hints.hpp"

namespace fontbake {

constexpr bool IsSkinToneModifier(char32_t c) { return c >= 0x1F3FB && c <= 0x1F3FF; }

inline constexpr GlyphStep kNoStep{};
// A line or a block is at most this large, in the target's pixels.
inline constexpr int kMaxExtent = kMaxCoordinate / 4;

// Only a distance field has a limit. Other fonts ignore the width, so that one style can serve every font of a box.
inline bool HasRoomForOutline(const Font& font, float width) {
  return width == 0 || font.info().distance_range == 0 || width <= WidestOutline(font.info().distance_range);
}

inline DrawCause FaultOf(const Style& style, const Font& font) {
  const auto in = [](int value, int least, int most) { return value >= least && value <= most; };
  if (!in(style.scale_x, 1, kMaxScale) || !in(style.scale_y, 1, kMaxScale)) return DrawCause::Scale;
  if (!in(style.letter_spacing, -kMaxMetric, kMaxMetric) || !in(style.line_spacing, -font.line_height(), kMaxMetric) ||
      !in(style.tab_width, 0, kMaxMetric))
    return DrawCause::Spacing;
  if (!in(style.shadow_offset.x, -kMaxMetric, kMaxMetric) || !in(style.shadow_offset.y, -kMaxMetric, kMaxMetric))
    return DrawCause::ShadowOffset;
  return style.outline_width >= 0 ? DrawCause::None : DrawCause::NegativeOutline;
}

inline bool IsValid(const Style& style, const Font& font) { return FaultOf(style, font) == DrawCause::None; }

// Returns `color` with its alpha multiplied by the text's alpha.
constexpr Color WithAlphaOf(Color color, Color text) { return {color.r, color.g, color.b, Multiply(color.a, text.a)}; }

// Returns the first line feed from `next` on, or `end`. A walk often stops right on it.
inline const char* EndOfLine(const char* next, const char* end) {
  if (next == end || *next == '\n') return next;
  const void* feed = std::memchr(next, '\n', static_cast<std::size_t>(end - next));
  return feed != nullptr ? static_cast<const char*>(feed) : end;
}

// A Pen records how far along a line layout has come.
struct Pen {
  int x = 0;                             // This counts from the start of the line, in the font's PenUnit.
  const GlyphStep* previous = &kNoStep;  // The next glyph kerns with this one.
};

// Typesetter::Walk calls these methods. A visitor derives from this struct, and hides the methods that it needs.
struct LineVisitor {
  // This is called before each stretch of at most Typesetter::kStretch bytes. Returning false ends the walk.
  static bool Stretch(int /*pen_x*/) { return true; }
  // This is called for each glyph, with its pen, the pen after it, and its first byte. Returning false ends the walk
  // before the glyph.
  static bool Glyph(const GlyphStep& /*step*/, int /*x*/, int /*next_x*/, const char* /*at*/) { return true; }
};

// A Typesetter lays out one font in one style. The style must be valid, and both must outlive the typesetter.
class Typesetter {
 public:
  static constexpr int kStretch = 64;

  Typesetter(const Font& font, const Style& style)
      : font_(font), tables_(font.tables()), style_(style), line_height_(font.line_height()) {}

  // Overrides the line height, for lines that other fonts make taller.
  void set_line_height(int height) { line_height_ = height; }

  const Font& font() const { return font_; }
  const Style& style() const { return style_; }

  // Returns the distance from one line to the next, in the target's pixels.
  int line_step() const { return (line_height_ + style_.line_spacing) * style_.scale_y; }
  int HeightOf(std::size_t lines) const;
  int WidthOf(const char* line, const char* end) const { return AdvanceOf(line, end) * style_.scale_x; }

  // Returns the advance of the text up to its first line feed, in the font's pixels.
  int AdvanceOf(const char* line, const char* end) const;

  // The following methods count in the font's PenUnit.
  PenUnit unit() const { return tables_.unit; }
  // Moves on to the first pen position past `limit`.
  const char* SkipTo(int limit, Pen& pen, const char* next, const char* end) const;
  int NextTabStop(int x) const;

  // Returns how many of the font's pixels a pen has gone from the start of its line.
  int Extent(int pen_x) const { return unit().ToPixels(pen_x <= kNear ? std::max(pen_x, 0) : Saturate(pen_x)); }

  // Returns the glyph for any character except a tab or a line feed. Returns null if the character is invisible.
  const GlyphStep* StepOf(char32_t c) const {
    if (c == U'\r' || IsDefaultIgnorable(c)) return nullptr;
    if (const GlyphStep* step = tables_.Find(c)) return step;
    if (IsSkinToneModifier(c)) return nullptr;  // The emoji before it still says what the writer meant.
    return IsSpaceVariant(c) ? &tables_.ascii[U' '] : &tables_.steps[tables_.fallback];
  }
  int Kerning(const GlyphStep& left, const GlyphStep& right) const {
    return Kerning(tables_.kerning.data(), left, right);
  }

  // Moves the pen over the text from `next` on. Returns where it stopped: at `end`, at a line feed, or where the
  // visitor said so.
  template <class Visitor>
  FONTBAKE_INLINE const char* Walk(Pen& pen, const char* next, const char* end, Visitor& visitor) const {
    if (style_.fixed_pitch) return WalkAs<Spacing::Fixed>(pen, next, end, visitor);
    return WalkProportional(pen, next, end, visitor);
  }
  // The same, where the style is known to have no fixed pitch.
  template <class Visitor>
  FONTBAKE_INLINE const char* WalkProportional(Pen& pen, const char* next, const char* end, Visitor& visitor) const {
#ifndef __OPTIMIZE_SIZE__
    if (!tables_.has_kerning) return WalkAs<Spacing::Plain>(pen, next, end, visitor);
#endif
    return WalkAs<Spacing::Kerned>(pen, next, end, visitor);
  }

 private:
  static constexpr int kNear = kMaxCoordinate / 256;  // A pen within this needs no saturating.

  enum class Spacing : std::uint8_t { Plain, Kerned, Fixed };

  struct Decoded {
    const GlyphStep* step;  // It is null if the character is invisible.
    const char* next;
  };

  static FONTBAKE_INLINE bool IsPrintableAscii(std::size_t byte) { return FONTBAKE_LIKELY(byte - 0x20 < 0x60); }
  // Decodes any character except printable ASCII, tab and line feed.
  Decoded Decode(const char* at, const char* end) const;
  int FixedAdvance(int advance) const;
  static FONTBAKE_INLINE int ListedKerning(const std::int16_t* matrix, const GlyphStep& left, const GlyphStep& right) {
    return matrix[left.kerning_row + right.kerning_column];
  }
  FONTBAKE_INLINE int Kerning(const std::int16_t* matrix, const GlyphStep& left, const GlyphStep& right) const {
    const int amount = ListedKerning(matrix, left, right);
    return FONTBAKE_LIKELY(amount != FontTables::kSearchKerning) ? amount : SearchKerning(left, right);
  }
  int SearchKerning(const GlyphStep& left, const GlyphStep& right) const;
  // Stops a pen far outside any target from going further, so that scaled positions stay in range.
  int Saturate(int x) const;

  template <Spacing kSpacing, class Visitor>
  FONTBAKE_INLINE const char* WalkAs(Pen& pen, const char* next, const char* end, Visitor& visitor) const;

  const Font& font_;
  const FontTables& tables_;
  const Style& style_;
  int line_height_;
};

template <Typesetter::Spacing kSpacing, class Visitor>
FONTBAKE_INLINE const char* Typesetter::WalkAs(Pen& pen, const char* next, const char* end, Visitor& visitor) const {
  // The compiler can keep these copies in registers, whatever the visitor writes to.
  const GlyphStep* const ascii = tables_.ascii;
  const std::int16_t* const kerning = tables_.kerning.data();
  const int letter_spacing = style_.letter_spacing * (1 << unit().bits);
  int x = pen.x;
  const GlyphStep* previous = pen.previous;
  const auto stop_at = [&](const char* at) {
    pen = {x, previous};
    return at;
  };
  const auto place = [&](const GlyphStep& step, int glyph_x, int advance, const char* at) FONTBAKE_INLINE_LAMBDA {
    const int next_x = glyph_x + advance + letter_spacing;
    if (!visitor.Glyph(step, glyph_x, next_x, at)) return false;
    x = next_x;
    previous = &step;
    return true;
  };
  while (next < end && visitor.Stretch(x)) {
    for (const char* const stretch_end = end - next > kStretch ? next + kStretch : end; next < stretch_end;) {
#ifndef __OPTIMIZE_SIZE__
      // Printable ASCII has a loop of its own. That loop calls nothing, so the visitor stays in registers.
      if constexpr (kSpacing != Spacing::Fixed) {
        for (std::size_t byte = 0; IsPrintableAscii(byte = static_cast<unsigned char>(*next));) {
          const GlyphStep& step = ascii[byte];
          const int amount = kSpacing == Spacing::Kerned ? ListedKerning(kerning, *previous, step) : 0;
          if (!FONTBAKE_LIKELY(amount != FontTables::kSearchKerning)) break;
          if (!FONTBAKE_LIKELY(place(step, x + amount, step.advance, next))) return stop_at(next);
          if (!FONTBAKE_LIKELY(++next != stretch_end)) break;
        }
        if (next == stretch_end) break;
      }
#endif
      const char* const at = next++;
      const unsigned byte = static_cast<unsigned char>(*at);
      const GlyphStep* step = nullptr;
      int glyph_x = x;
      if (IsPrintableAscii(byte)) {
        step = ascii + byte;
      } else if (byte == '\n') {
        return stop_at(at);
      } else if (byte == '\t') {
        x = NextTabStop(x);
        previous = &kNoStep;
        continue;
      } else {
        const Decoded decoded = Decode(at, end);
        next = decoded.next;
        step = decoded.step;
        if (step == nullptr) continue;
        // A mark stays on its letter, and the spacing comes after both.
        if (step->advance == 0 && previous != &kNoStep) glyph_x -= letter_spacing;
      }
      int advance = step->advance;
      if constexpr (kSpacing == Spacing::Kerned) {
        glyph_x += Kerning(kerning, *previous, *step);
      } else if constexpr (kSpacing == Spacing::Fixed) {
        const int cell = FixedAdvance(advance);
        const int margin = (cell - advance) >> 1;
        glyph_x += margin;
        advance = cell - margin;
      }
      if (!place(*step, glyph_x, advance, at)) return stop_at(at);
    }
    if (x > kNear || x < -kNear) x = Saturate(x);
  }
  return stop_at(next);
}

}  // namespace fontbake
