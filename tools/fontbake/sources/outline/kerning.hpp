// Kerning pairs, found by having HarfBuzz shape them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <fontbake/font.hpp>

#include "sources/outline/font_chain.hpp"
#include "sources/outline/opentype.hpp"

namespace fontbake::tool {

// The kerning among the glyphs that come from one font of a chain. A glyph's id is its place in `glyphs`.
// Once it is made, any threads may share it.
class Kerner {
 public:
  Kerner(const OpenTypeFace& source, std::uint32_t font, std::span<const ChosenGlyph> glyphs,
         std::string_view language);

  // Adds, in order, the pairs of one of `parts` equal shares of the left characters: unhinted and scaled.
  void AddPairs(std::size_t part, std::size_t parts, int size, bool keeps_fractions,
                std::vector<KerningPair>& pairs) const;

 private:
  struct Candidate {
    char32_t code_point;
    GlyphId id;
    hb_codepoint_t glyph;
    hb_script_t script = HB_SCRIPT_INVALID;
    // A bit for each lookup or table that may have the glyph on that side. Only pairs that share one are shaped.
    std::uint64_t as_left = 0, as_right = 0;
  };

  void MarkGposGlyphs();
  void MarkKernTableGlyphs();

  HbHandle<hb_face_t> whole_face_, face_;
  HbHandle<hb_font_t> font_;
  hb_language_t language_;
  std::vector<Candidate> candidates_;  // By code point.
};

}  // namespace fontbake::tool
