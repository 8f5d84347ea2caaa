#include "sources/outline/opentype.hpp"

#include <algorithm>
#include <new>

#include "base/sorted.hpp"
#include "characters/scripts.hpp"
#include "sources/outline/variations.hpp"

#include FT_TRUETYPE_TABLES_H

namespace fontbake::tool {
namespace {

bool HasTable(FT_Face face, FT_ULong tag) {
  FT_ULong length = 0;
  return FT_Load_Sfnt_Table(face, tag, 0, nullptr, &length) == 0;
}

}  // namespace

OpenTypeFace::OpenTypeFace(FT_Face face) {
  if (!FT_IS_SFNT(face) || !(FT_IS_SCALABLE(face) || FT_HAS_COLOR(face)) || face->stream->base == nullptr) return;
  // HarfBuzz cannot read a WOFF file, so it gets FreeType's stream, which holds the unpacked font.
  bytes = {face->stream->base, face->stream->size};
  index = face->face_index & 0xFFFF;
  coordinates = CoordinatesOf(face);
  has_gpos = HasTable(face, HB_OT_TAG_GPOS);
  has_kern_table = HasTable(face, FT_MAKE_TAG('k', 'e', 'r', 'n')) || HasTable(face, FT_MAKE_TAG('k', 'e', 'r', 'x'));
}

HbHandle<hb_face_t> OpenFace(std::span<const std::uint8_t> bytes, unsigned index) {
  const HbHandle<hb_blob_t> blob(hb_blob_create(reinterpret_cast<const char*>(bytes.data()), bytes.size(),
                                                HB_MEMORY_MODE_READONLY, nullptr, nullptr));
  return HbHandle<hb_face_t>(hb_face_create(blob.get(), index));
}

HbHandle<hb_font_t> OpenTypeFace::OpenFont(hb_face_t* face) const {
  HbHandle<hb_font_t> font(hb_font_create(face));
  if (!coordinates.empty()) hb_font_set_var_coords_design(font.get(), coordinates.data(), coordinates.size());
  return font;
}

std::vector<std::string> OpenTypeFace::Features(hb_tag_t table) const {
  if (bytes.empty()) return {};
  const HbHandle<hb_face_t> face = OpenFace();
  unsigned count = hb_ot_layout_table_get_feature_tags(face.get(), table, 0, nullptr, nullptr);
  std::vector<hb_tag_t> tags(count);
  hb_ot_layout_table_get_feature_tags(face.get(), table, 0, &count, tags.data());
  SortUnique(tags);
  std::vector<std::string> names(tags.size());
  std::ranges::transform(tags, names.begin(), TagName);
  return names;
}

hb_language_t ToHbLanguage(std::string_view tag) {
  return hb_language_from_string(tag.data(), static_cast<int>(tag.size()));
}

void ShapeByOpenType(hb_font_t* font, hb_buffer_t* buffer, std::span<const hb_feature_t> features) {
  constexpr const char* kShapers[] = {"ot", nullptr};
  hb_shape_full(font, buffer, features.data(), features.size(), kShapers);
  if (hb_buffer_allocation_successful(buffer) == 0) throw std::bad_alloc();
}

void Shape(hb_font_t* font, std::span<const hb_codepoint_t> text, hb_script_t script, hb_language_t language,
           std::span<const hb_feature_t> features, hb_buffer_t* buffer) {
  hb_buffer_clear_contents(buffer);
  hb_buffer_add_codepoints(buffer, text.data(), static_cast<int>(text.size()), 0, -1);
  hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
  hb_buffer_set_script(buffer, script);
  hb_buffer_set_language(buffer, language);
  ShapeByOpenType(font, buffer, features);
}

}  // namespace fontbake::tool
