// --scale makes the same font at a whole number of times the pixels.
#pragma once

#include "arrange/glyph_set.hpp"

namespace fontbake::tool {

inline constexpr int kMaxFontScale = 8;

constexpr Length Times(Length length, int scale) { return Length::From64ths(length.in_64ths() * scale); }

// Each pixel becomes a square whose side is `scale`.
GlyphImage RepeatPixels(const GlyphImage& bitmap, int scale);
LooseGlyph RepeatPixels(const LooseGlyph& glyph, int scale);

// Gives the set exactly `scale` times its metrics. `redrawn` has its glyphs at the larger size, by id, and each is
// centred in its new advance. If it is empty, all pixels are repeated.
GlyphSet Enlarge(GlyphSet set, int scale, std::vector<LooseGlyph> redrawn = {});

// Makes a bitmap lie within `room`. It is moved sideways if that is enough. Otherwise it loses the rows or columns that
// are most like their neighbours, and keeps its place on the baseline.
GlyphImage SqueezeInto(GlyphImage bitmap, Rect room);

}  // namespace fontbake::tool
