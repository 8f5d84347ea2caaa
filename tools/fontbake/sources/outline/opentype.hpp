// A face's OpenType features, through HarfBuzz.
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

// What HarfBuzz needs of a FreeType face, which must outlive it. Unlike the face, any thread may use it.
struct OpenTypeFace {
  explicit OpenTypeFace(FT_Face face);

  HbHandle<hb_face_t> OpenFace() const { return tool::OpenFace(bytes, index); }
  HbHandle<hb_font_t> OpenFont(hb_face_t* face) const;  // In font units, at the coordinates.

  HbHandle<hb_font_t> OpenFont() const { return OpenFont(OpenFace().get()); }

  // The tags of the features in HB_OT_TAG_GSUB or HB_OT_TAG_GPOS, sorted.
  std::vector<std::string> Features(hb_tag_t table) const;

  std::span<const std::uint8_t> bytes;  // Empty unless the face has outlines or colour bitmaps in an SFNT.
  unsigned index = 0;
  std::vector<float> coordinates;
  bool has_gpos = false, has_kern_table = false;
};

// HarfBuzz's form of a BCP 47 tag. An empty tag gives the font's default language.
hb_language_t ToHbLanguage(std::string_view tag);

// hb_shape with the OpenType rules, which are all that a game gets. It would prefer a font's Graphite rules.
void ShapeByOpenType(hb_font_t* font, hb_buffer_t* buffer, std::span<const hb_feature_t> features = {});

// Leaves the glyphs for left-to-right `text` in `buffer`.
void Shape(hb_font_t* font, std::span<const hb_codepoint_t> text, hb_script_t script, hb_language_t language,
           std::span<const hb_feature_t> features, hb_buffer_t* buffer);

constexpr hb_feature_t FeatureOff(const char (&tag)[5]) {
  return {HB_TAG(tag[0], tag[1], tag[2], tag[3]), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
}

}  // namespace fontbake::tool
