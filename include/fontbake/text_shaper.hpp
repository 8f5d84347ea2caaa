// TextShaper is the interface between text layout and a shaper. A game does not need this header: it uses the Shaper of
// <fontbake/shaper.hpp>.
#pragma once

#include <cstdint>
#include <string_view>

#include <fontbake/style.hpp>

namespace fontbake {

class DrawCall;
class FontRuns;
struct ShapedLine;

// A ShapedGlyph is one glyph of a cluster. All lengths in this header are in 64ths of the font's pixels, from -2^22 to
// 2^22.
struct ShapedGlyph {
  GlyphId glyph;      // This id is in the font that applies to the cluster's first byte.
  std::int32_t x, y;  // The glyph is this far right of its cluster's left edge, and this far below its usual place.
};

// A cluster is one or more whole characters that are drawn as a unit. A tab is a cluster with no advance, and it has
// the paragraph's bidi level.
struct ShapedCluster {
  std::uint32_t offset;       // The cluster starts at this byte of the paragraph.
  std::uint32_t first_glyph;  // The cluster's glyphs run from here to the next cluster's first glyph.
  std::int32_t advance;       // This includes Style::letter_spacing, if the script allows spacing.
  std::uint8_t level;         // This is the bidi level of UAX #9. Text with an odd level runs from the right.
};

struct ShapedParagraph {
  // The clusters are in the order of the text. One extra cluster follows them, to mark the end of the text and of the
  // glyphs.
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

  // Shapes one paragraph. `paragraph` is a part of the text of `fonts`. It is UTF-8, and has no line feed. The result
  // is valid until the next call.
  virtual ShapedParagraph Shape(const FontRuns& fonts, std::string_view paragraph, const Style& style) = 0;

  // These do the work of Render, RenderBox and Measure for shaped text. They are virtual so that only a game with a
  // shaper links them.
  virtual void Draw(DrawCall& call, Point point, bool centered, std::string_view text, Color color);
  virtual void DrawLine(DrawCall& call, const ShapedLine& line);
  virtual Size Measure(const Font& font, std::string_view text, const Style& style);
};

}  // namespace fontbake
