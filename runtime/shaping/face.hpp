// A Face is one source font's shaping tables, opened for HarfBuzz.
#pragma once

#include <memory>
#include <vector>

#include <hb.h>

#include <fontbake/font.hpp>

namespace fontbake::shaping {

class Face {
 public:
  // The tables must be alive whenever a method is called. The destructor does not read them.
  explicit Face(const ShapingTables& tables);

  // Returns the baked glyph for one of the tables' glyphs, or kNoGlyph if that one was not baked.
  GlyphId Baked(hb_codepoint_t glyph) const {
    return glyph != 0 && glyph < tables_->glyphs.size() ? tables_->glyphs[glyph] : kNoGlyph;
  }
  // Returns the tables' glyph for a character, or 0.
  hb_codepoint_t GlyphOf(char32_t c) const;
  bool HasVariation(char32_t c, char32_t selector) const;

  // Shapes a buffer that has its text, its script and its direction.
  void Shape(hb_buffer_t* buffer, bool with_ligatures) const;

  Length added_advance() const { return tables_->added_advance; }
  bool has_right_to_left_language() const { return has_right_to_left_language_; }

 private:
  const ShapingTables* tables_;
  std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> font_;
  hb_language_t language_;
  std::vector<hb_feature_t> features_;  // The features that turn ligatures off come first, and then the font's own.
  bool has_right_to_left_language_;
};

}  // namespace fontbake::shaping
