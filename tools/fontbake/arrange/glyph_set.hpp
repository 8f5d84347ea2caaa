// Sources give loose glyphs, effects paint them, and atlases are arranged from them.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <fontbake/layers.hpp>

#include "arrange/glyph_image.hpp"

namespace fontbake::tool {

constexpr Length& operator+=(Length& length, int pixels) {
  return length = Length::From64ths(length.in_64ths() + 64 * pixels);
}

// Returns the nearest 64th of a pixel, or the nearest whole pixel.
Length ToLength(double pixels, bool keeps_fraction);

// A loose glyph is on no page yet. Its layers' offsets are from the pen on the baseline.
struct LooseGlyph {
  Length advance;
  GlyphLayer fill;
  // A source that can stroke outlines puts the glyph here, grown by the first --outline, for the effects to use.
  GlyphLayer under = {};
  std::optional<PageKind> field = {};  // This is set if the fill's pixels are distances. An icon's never are.
  // The source sets `keeps_shape` and `smooth` for the effects.
  bool keeps_shape = false;       // Bold and italic skip it, because it is a picture or got them from its outline.
  bool smooth = false;            // The font has soft edges, so even a glyph without any is no pixel art.
  bool placed_by_shaper = false;  // If it is a mark, its place is measured from its letter's pen and not from its own.
  bool joins = false;             // Ink that reaches the pen or the advance goes on into the next letter, as in Arabic.
  bool took_gamma = false;        // The effects set this, so that a --gamma which changed nothing can be reported.
  bool scales_by_pixels = false;  // It is pixel art, so --scale repeats its pixels and does not draw it anew.

  Rect rect() const { return Union(fill.rect(), under.rect()); }
  void Move(Point by);
  void MoveRight(int pixels) { Move({pixels, 0}); }
};

struct LineMetrics {
  int height = 0;
  int baseline = 0;  // The baseline is this many rows below the line's top.
};

// A GlyphSet is like FontParts without the pages. A glyph may have one character, several, or none.
struct GlyphSet {
  FontInfo info;
  int line_height = 0;
  int baseline = 0;                        // The baseline is this many rows below the line's top.
  std::vector<LooseGlyph> glyphs;          // A glyph's id is its index.
  std::vector<Character> characters = {};  // These are sorted by code point.
  std::vector<KerningPair> kerning = {};
  GlyphId fallback = kNoGlyph;
  std::optional<PageKind> field = {};  // This is set if the letters are distances.
  bool line_height_is_given = false;   // A grid may not choose another line height than the user's.
  std::vector<ShapingTables> shaping = {};
  std::vector<char32_t> shaped_characters = {};  // These are sorted.

  // Adds a glyph for a character that has none yet.
  void Add(char32_t code_point, LooseGlyph glyph);
  // Returns null if the set lacks the character.
  const LooseGlyph* Find(char32_t code_point) const;
  std::vector<char32_t> CharactersWhose(const std::function<bool(const LooseGlyph&)>& test) const;
  // Returns the characters that it removes. A glyph goes with its last character, and its kerning goes with it.
  std::vector<char32_t> RemoveCharacters(const std::function<bool(char32_t)>& unwanted);
  // Removes the glyphs whose ids `goes` marks, unless a character, the fallback or a shaper still needs them.
  void RemoveGlyphs(std::vector<bool> goes);
};

// Takes a Font apart, so that its glyphs can be arranged anew. They keep their ids.
GlyphSet Unpack(const Font& font);

// Merges both layers into the fill, for an output that has no layers.
void FlattenLayers(LooseGlyph& glyph, OutlineKind kind);

// Returns the fill's ink. In a BMFont with a baked outline, its rectangle is grown to hold the glyph's whole bitmap.
Ink WholeInk(const Font& font, const Glyph& glyph);

}  // namespace fontbake::tool
