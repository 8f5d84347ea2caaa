// A bake's scope says which of its characters need a shaper, and which characters each font's tables must cover for
// them.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "sources/outline/font_chain.hpp"
#include "sources/outline/harfbuzz.hpp"
#include "sources/outline/shaping_rule.hpp"

namespace fontbake::tool {

struct FaceScope {
  std::vector<char32_t> characters;          // These are sorted. A font that needs tables for no letters has none.
  std::set<std::u32string> emoji_sequences;  // The game's text has these sequences, and this font joins them.
};

struct ShapingScope {
  std::vector<char32_t> shaped_characters;  // These are sorted.
  std::vector<FaceScope> faces;             // Each font of the chain has an element.
};

// `words` come from the game's text, and `runs` are its parts that need shaping. `named` has the sorted characters that
// --chars names in particular, and not through a wide range. Throws if letters that join or change places would come
// from a font without OpenType tables.
ShapingScope FindShapingScope(const FontChain& chain, std::span<const ChosenGlyph> glyphs,
                              std::span<const std::u32string> words, std::span<const RunToShape> runs,
                              std::span<const char32_t> named);

// Returns the font in its own units, or null if HarfBuzz cannot shape with it.
HbHandle<hb_font_t> OpenForShaping(const Rasterizer& font);

// Leaves the glyphs of `text`, which is in one script, in `buffer`.
std::span<const hb_glyph_info_t> ShapeRun(hb_font_t* font, std::u32string_view text, hb_language_t language,
                                          std::span<const hb_feature_t> features, hb_buffer_t* buffer);

// Returns whether the GSUB or GPOS table has rules for this script in particular.
bool HasRulesFor(hb_face_t* face, hb_tag_t table, hb_script_t script);

}  // namespace fontbake::tool
