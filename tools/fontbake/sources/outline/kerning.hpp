// Kerning pairs are found by having HarfBuzz shape them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <fontbake/font.hpp>

#include "sources/outline/font_chain.hpp"
#include "sources/outline/opentype.hpp"

namespace fontbake::tool {

// A Kerner finds the kerning among the glyphs that come from one font of a chain. A glyph's id is its index in
// `glyphs`. Threads may share a Kerner once it is made.
class Kerner {
 public:
  Kerner(const OpenTypeFace& source, std::uint32_t font, std::span<const ChosenGlyph> glyphs,
         std::string_view language);

  // The left characters are split into `parts` equal shares. This adds the pairs of one share in order, with unhinted
  // amounts that are scaled to the size.
  void AddPairs(std::size_t part, std::size_t parts, int size, bool keeps_fractions,
                std::vector<KerningPair>& pairs) const;

 private:
  struct Candidate {
    char32_t code_point;
    GlyphId id;
    hb_codepoint_t glyph;
    hb_script_t script = HB_SCRIPT_INVALID;
    // Each lookup or table that may have the glyph on that side sets a bit. A pair is shaped only if its glyphs share a
    // bit.
    std::uint64_t as_left = 0, as_right = 0;
  };

  void MarkGposGlyphs();
  void MarkKernTableGlyphs();

  HbHandle<hb_face_t> whole_face_, face_;
  HbHandle<hb_font_t> font_;
  hb_language_t language_;
  std::vector<Candidate> candidates_;  // These are sorted by code point.
};

}  // namespace fontbake::tool
