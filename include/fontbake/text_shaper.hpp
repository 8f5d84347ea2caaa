// What layout asks of a shaper. A game uses the Shaper of <fontbake/shaper.hpp>, and has no need of this header.
#pragma once

#include <cstdint>
#include <string_view>

#include <fontbake/style.hpp>

namespace fontbake {

class DrawCall;
class FontRuns;
struct ShapedLine;

// Lengths here are in 64ths of the font's pixels, and within 2^22 of 0.
struct ShapedGlyph {
  GlyphId glyph;      // In the font that its cluster's first byte has.
  std::int32_t x, y;  // Right of its cluster's left edge, and below its usual place.
};

// One or more whole characters that are drawn as a unit. A tab is a cluster with no advance, at the paragraph's level.
struct ShapedCluster {
  std::uint32_t offset;       // Its first byte in the paragraph.
  std::uint32_t first_glyph;  // Its glyphs end where those of the next cluster begin.
  std::int32_t advance;       // With Style::letter_spacing, where the script allows that.
  std::uint8_t level;         // Of UAX #9: odd runs from the right.
};

struct ShapedParagraph {
  // In the order of the text, and then one more that marks the end of the text and of the glyphs.
  const ShapedCluster* clusters = nullptr;
  std::size_t cluster_count = 0;
  const ShapedGlyph* glyphs = nullptr;
  std::uint8_t level = 0;
};

class TextShaper {
 public:
  TextShaper() = default;
  TextShaper(const TextShaper&) = delete;
  TextShaper& operator=(const TextShaper&) = delete;
  virtual ~TextShaper() = default;

  // `paragraph` is a part of the text of `fonts`, in UTF-8, with no line feed. The result lasts until the next call.
  virtual ShapedParagraph Shape(const FontRuns& fonts, std::string_view paragraph, const Style& style) = 0;

  // These serve Render, RenderBox and Measure. They are virtual so that only a game with a shaper links them.
  virtual void Draw(DrawCall& call, Point point, bool centered, std::string_view text, Color color);
  virtual void DrawLine(DrawCall& call, const ShapedLine& line);
  virtual Size Measure(const Font& font, std::string_view text, const Style& style);
};

}  // namespace fontbake
