// HarfBuzz reads a face's OpenType features.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "sources/outline/font_file.hpp"
#include "sources/outline/harfbuzz.hpp"

namespace fontbake::tool {

// The bytes are those of a font file, and must outlive the face.
HbHandle<hb_face_t> OpenFace(std::span<const std::uint8_t> bytes, unsigned index = 0);

// This holds what HarfBuzz needs of a FreeType face, which must outlive it. Unlike that face, any thread may use it.
struct OpenTypeFace {
  explicit OpenTypeFace(FT_Face face);

  HbHandle<hb_face_t> OpenFace() const { return tool::OpenFace(bytes, index); }
  HbHandle<hb_font_t> OpenFont(hb_face_t* face) const;  // The font is in font units, and at `coordinates`.

  HbHandle<hb_font_t> OpenFont() const { return OpenFont(OpenFace().get()); }

  // Returns the sorted tags of the features in HB_OT_TAG_GSUB or HB_OT_TAG_GPOS.
  std::vector<std::string> Features(hb_tag_t table) const;

  std::span<const std::uint8_t> bytes;  // This is empty unless the face is an SFNT with outlines or colour bitmaps.
  unsigned index = 0;
  std::vector<float> coordinates;
  bool has_gpos = false, has_kern_table = false;
};

// Returns HarfBuzz's form of a BCP 47 tag. An empty tag gives the font's default language.
hb_language_t ToHbLanguage(std::string_view tag);

// Shapes with the OpenType rules, which are all that a game gets. Plain hb_shape would prefer a font's Graphite rules.
void ShapeByOpenType(hb_font_t* font, hb_buffer_t* buffer, std::span<const hb_feature_t> features = {});

// Leaves the glyphs for left-to-right `text` in `buffer`.
void Shape(hb_font_t* font, std::span<const hb_codepoint_t> text, hb_script_t script, hb_language_t language,
           std::span<const hb_feature_t> features, hb_buffer_t* buffer);

constexpr hb_feature_t FeatureOff(const char (&tag)[5]) {
  return {HB_TAG(tag[0], tag[1], tag[2], tag[3]), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
}

}  // namespace fontbake::tool
