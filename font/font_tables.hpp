// A font's look-up tables, in the form that layout's inner loop reads. Not part of the public interface.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <fontbake/font.hpp>

namespace fontbake {

// What a font's pen counts in: whole pixels, or 64ths for a distance field, whose lines are seen magnified.
struct PenUnit {
  // A place that is far outside every target comes nearer, so that it stays in range.
  constexpr int FromPixels(int pixels) const {
    return bits == 0 ? pixels : std::clamp(pixels, -(1 << 23), 1 << 23) * 64;
  }
  constexpr Point FromPixels(Point point) const { return {FromPixels(point.x), FromPixels(point.y)}; }
  constexpr int From64ths(std::int32_t length) const { return bits == 0 ? Length::From64ths(length).pixels() : length; }
  constexpr int ToPixels(int units) const { return bits == 0 ? units : Length::From64ths(units).pixels(); }
  constexpr int To64ths(int units) const { return units * (64 >> bits); }

  int bits = 0;  // Of a fraction: 0 or 6.
};

// All that layout needs of a glyph. Its advance and its kerning are in the font's PenUnit.
struct GlyphStep {
  GlyphId glyph = kNoGlyph;
  std::int32_t advance = 0;
  std::uint32_t kerning_row = 0;     // Where its row of FontTables::kerning starts.
  std::uint16_t kerning_column = 0;  // Its place in each row.
  std::uint8_t inked[2] = {};        // 1 if the fill, or the outline, has pixels. A field's fill serves as its outline.
};

struct FontTables {
  // The kerning matrix has rows and columns for this many glyphs; pairs among the rest are searched for.
  static constexpr std::uint16_t kKerningClasses = 512;
  // In the matrix: the pair is one to search for.
  static constexpr std::int16_t kSearchKerning = INT16_MIN;

  explicit FontTables(const FontParts& parts);

  // Null if the font lacks the character.
  const GlyphStep* Find(char32_t code_point) const {
    if (code_point >> 8 >= block_of.size()) return nullptr;
    const GlyphId glyph = blocks[block_of[code_point >> 8] * 256U + (code_point & 255)];
    return glyph == kNoGlyph ? nullptr : &steps[glyph];
  }

  GlyphStep ascii[128];  // With the fallback for what is missing.
  std::vector<GlyphStep> steps;
  std::vector<std::uint16_t> block_of;  // By code point / 256. Block 0 is empty.
  std::vector<GlyphId> blocks;
  std::vector<std::int16_t> kerning;  // Row and column 0 are zeros, for glyphs that do not kern.
  GlyphId fallback = 0;
  PenUnit unit;  // The lengths below are in pixels.
  int pitch = 0;
  int ink_top = 0, ink_bottom = 0;  // How far any ink reaches, from the line's top.
  int right_reach = 0;              // How far right of its pen any ink reaches.
  int left_reach = 0;               // How far left of the pen the next glyph's ink can begin, at most.
  int least_step = 0;               // The least that an advance and the kerning after it add up to.
  bool has_outline = false;

 private:
  void IndexCodePoints(const std::vector<Character>& characters);
  void IndexKerning(const std::vector<KerningPair>& pairs);
};

}  // namespace fontbake
