// HarfBuzz, loaded on first use: as a shared library it brings glib and Graphite, which a plain grid would wait for.
#pragma once

#include <memory>

#include <hb-ot.h>

// clang-format off
#define FONTBAKE_HARFBUZZ_FUNCTIONS(F) \
  F(blob_create) F(blob_destroy) F(blob_get_data) \
  F(buffer_add_codepoints) F(buffer_allocation_successful) \
  F(buffer_clear_contents) F(buffer_create) F(buffer_destroy) F(buffer_get_glyph_infos) \
  F(buffer_get_glyph_positions) F(buffer_set_direction) F(buffer_set_language) F(buffer_set_script) \
  F(face_create) F(face_create_for_tables) F(face_destroy) F(face_get_upem) F(face_reference_table) \
  F(feature_from_string) F(language_from_string) \
  F(font_create) F(font_destroy) F(font_set_funcs) F(font_set_var_coords_design) \
  F(font_funcs_create) F(font_funcs_destroy) F(font_funcs_set_glyph_h_advances_func) \
  F(font_funcs_set_nominal_glyphs_func) \
  F(ot_layout_collect_lookups) F(ot_layout_lookup_collect_glyphs) F(ot_layout_table_get_feature_tags) \
  F(script_get_horizontal_direction) F(set_create) F(set_destroy) F(set_has) F(set_next) F(shape) \
  F(set_allocation_successful) \
  F(unicode_funcs_get_default) F(unicode_general_category) F(unicode_script) F(version_string)
// clang-format on

namespace fontbake::tool {

struct HarfBuzz {
#define FONTBAKE_DECLARE(name) decltype(&hb_##name) name;  // NOLINT(bugprone-macro-parentheses)
  FONTBAKE_HARFBUZZ_FUNCTIONS(FONTBAKE_DECLARE)
#undef FONTBAKE_DECLARE
};

// Hb().shape is hb_shape, and so on. Throws if the library cannot be loaded.
const HarfBuzz& Hb();

struct HbDeleter {
  void operator()(hb_blob_t* blob) const { Hb().blob_destroy(blob); }
  void operator()(hb_buffer_t* buffer) const { Hb().buffer_destroy(buffer); }
  void operator()(hb_face_t* face) const { Hb().face_destroy(face); }
  void operator()(hb_font_t* font) const { Hb().font_destroy(font); }
  void operator()(hb_font_funcs_t* funcs) const { Hb().font_funcs_destroy(funcs); }
  void operator()(hb_set_t* set) const { Hb().set_destroy(set); }
};
template <class T>
using HbHandle = std::unique_ptr<T, HbDeleter>;

}  // namespace fontbake::tool
