// These are a font's look-up tables, in the form that layout's inner loop reads. They are not public.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <fontbake/font.hpp>

namespace fontbake {

// A font's pen counts in whole pixels. For a distance field it counts in 64ths, because such text is magnified.
struct PenUnit {
  // A position far outside every target is clamped, so that the result cannot overflow.
  constexpr int FromPixels(int pixels) const {
    return bits == 0 ? pixels : std::clamp(pixels, -(1 << 23), 1 << 23) * 64;
  }
  constexpr Point FromPixels(Point point) const { return {FromPixels(point.x), FromPixels(point.y)}; }
  constexpr int From64ths(std::int32_t length) const { return bits == 0 ? Length::From64ths(length).pixels() : length; }
  constexpr int ToPixels(int units) const { return bits == 0 ? units : Length::From64ths(units).pixels(); }
  constexpr int To64ths(int units) const { return units * (64 >> bits); }

  int bits = 0;  // This is the number of fraction bits: 0 or 6.
};

// A GlyphStep has all that layout needs of a glyph. Its advance and its kerning are in the font's PenUnit.
struct GlyphStep {
  GlyphId glyph = kNoGlyph;
  std::int32_t advance = 0;
  std::uint32_t kerning_row = 0;     // The glyph's row of FontTables::kerning starts here.
  std::uint16_t kerning_column = 0;  // This is the glyph's index in each row.
  // Each is 1 if that layer, fill or outline, has pixels. A field's fill also serves as its outline.
  std::uint8_t inked[2] = {};
};

struct FontTables {
  // The kerning matrix has rows and columns for this many glyphs; pairs among the rest are searched for.
  static constexpr std::uint16_t kKerningClasses = 512;
  // This value in the matrix means that the pair must be searched for.
  static constexpr std::int16_t kSearchKerning = INT16_MIN;

  explicit FontTables(const FontParts& parts);

  // Returns null if the font lacks the character.
  const GlyphStep* Find(char32_t code_point) const {
    if (code_point >> 8 >= block_of.size()) return nullptr;
    const GlyphId glyph = blocks[block_of[code_point >> 8] * 256U + (code_point & 255)];
    return glyph == kNoGlyph ? nullptr : &steps[glyph];
  }

  GlyphStep ascii[128];  // A missing character has the fallback glyph here.
  std::vector<GlyphStep> steps;
  std::vector<std::uint16_t> block_of;  // The index is the code point / 256. Block 0 is empty.
  std::vector<GlyphId> blocks;
  std::vector<std::int16_t> kerning;  // Row and column 0 are zeros, for glyphs that do not kern.
  GlyphId fallback = 0;
  PenUnit unit;  // The lengths below are in pixels.
  int pitch = 0;
  int ink_top = 0, ink_bottom = 0;      // All ink lies between these rows, counted from the line's top.
  int drawn_top = 0, drawn_bottom = 0;  // The same, with the blank half texel round a distance field's quads.
  int right_reach = 0;                  // No ink reaches further right of its pen than this.
  int left_reach = 0;                   // The next glyph's ink begins at most this far left of the pen.
  int least_step = 0;                   // No advance, with the kerning after it, adds up to less than this.
  bool has_outline = false, has_kerning = false;

 private:
  void IndexCodePoints(const std::vector<Character>& characters);
  void IndexKerning(const std::vector<KerningPair>& pairs);
};

}  // namespace fontbake
