// --glyph and --kern change single glyphs and pairs.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "arrange/glyph_set.hpp"
#include "base/failure.hpp"

namespace fontbake::tool {

struct GlyphFix {
  char32_t code_point = 0;
  std::optional<Length> advance = {};  // This replaces the glyph's own advance.
  Point move = {};                     // The ink moves this far right and down.
};

struct KerningFix {
  char32_t left = 0, right = 0;
  Length amount;  // This replaces the pair's own kerning.
};

// Fixes are applied in order, so moves add up, and of two advances or amounts the later wins.
struct Fixes {
  std::vector<GlyphFix> glyphs;
  std::vector<KerningFix> pairs;
};

// Throws UsageError if a fix has a fraction, which an output of whole pixels cannot hold.
void RefuseFractions(const Fixes& fixes);

// Leaves out, with a note, each fix of a character that the source has but the game's text does not use. One list of
// fixes then serves every language, and a change to the text cannot make a fix fail.
Fixes WithoutIdleFixes(Fixes fixes, const std::function<bool(char32_t)>& is_unused, Report& report);

// The set has `scale` times the pixels that the fixes speak of. A character that shares its glyph first gets a copy.
// Throws if the set lacks a character, or if a shaper would ignore the fix.
GlyphSet WithFixes(GlyphSet set, const Fixes& fixes, int scale = 1);

// Throws if the font's grid has had to undo a fix to a glyph, to keep its ink from the left of the pen.
void CheckFixesWereKept(const Fixes& fixes, const GlyphSet& fixed, const Font& font, int scale);

}  // namespace fontbake::tool
