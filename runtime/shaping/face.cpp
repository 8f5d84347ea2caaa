#include "face.hpp"

#include <algorithm>
#include <string_view>

#include <fontbake/limits.hpp>

namespace fontbake::shaping {
namespace {

constexpr hb_feature_t kNoLigatures[] = {
    {HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
    {HB_TAG('c', 'l', 'i', 'g'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}};
constexpr std::size_t kMaxFeatures = 256;

std::string_view TakeItem(std::string_view& list, char separator) {
  const std::string_view item = list.substr(0, list.find(separator));
  list.remove_prefix(std::min(list.size(), item.size() + 1));
  return item;
}

// The tag must be in lower case. If it names a script, as `az-arab` does, that decides. If not, the language's usual
// script does.
bool IsRightToLeftLanguage(std::string_view tag) {
  const std::string_view language = TakeItem(tag, '-'), script = TakeItem(tag, '-');
  if (script.size() == 4) {
    return hb_script_get_horizontal_direction(hb_script_from_string(script.data(), 4)) == HB_DIRECTION_RTL;
  }
  for (std::string_view list =
           "ar arc ary arz azb bal ckb dv fa he iw ks lrc mzn nqo pnb prs ps rhg sd skr syr ug ur yi";
       !list.empty();) {
    if (TakeItem(list, ' ') == language) return true;
  }
  return false;
}

hb_font_t* Open(const ShapingTables& tables) {
  // HarfBuzz gets a copy, because the font may be freed before the shaper is.
  hb_blob_t* const blob =
      hb_blob_create(reinterpret_cast<const char*>(tables.opentype.data()),
                     static_cast<unsigned>(tables.opentype.size()), HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr);
  hb_face_t* const face = hb_face_create(blob, 0);
  hb_font_t* const font = hb_font_create(face);
  hb_face_destroy(face);
  hb_blob_destroy(blob);

  const auto scale = [](Length em) { return std::clamp(em.in_64ths(), 0, 64 * kMaxMetric); };
  hb_font_set_scale(font, scale(tables.em_width), scale(tables.em_height));
  hb_font_set_synthetic_slant(font, static_cast<float>(tables.slant) / 65536);
  if (!tables.axes.empty()) {
    const std::vector<int> axes(tables.axes.begin(), tables.axes.end());
    hb_font_set_var_coords_normalized(font, axes.data(), static_cast<unsigned>(axes.size()));
  }
  return font;
}

}  // namespace

Face::Face(const ShapingTables& tables)
    : tables_(&tables),
      font_(Open(tables), hb_font_destroy),
      language_(hb_language_from_string(tables.language.data(), static_cast<int>(tables.language.size()))),
      features_(std::begin(kNoLigatures), std::end(kNoLigatures)),
      has_right_to_left_language_(language_ != HB_LANGUAGE_INVALID &&
                                  IsRightToLeftLanguage(hb_language_to_string(language_))) {
  for (std::string_view list = tables.features; !list.empty() && features_.size() < kMaxFeatures;) {
    const std::string_view name = TakeItem(list, ',');
    hb_feature_t feature;
    if (hb_feature_from_string(name.data(), static_cast<int>(name.size()), &feature) != 0) features_.push_back(feature);
  }
}

hb_codepoint_t Face::GlyphOf(char32_t c) const {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(font_.get(), c, &glyph) != 0 ? glyph : 0;
}

bool Face::HasVariation(char32_t c, char32_t selector) const {
  hb_codepoint_t glyph = 0;
  return hb_font_get_variation_glyph(font_.get(), c, selector, &glyph) != 0;
}

void Face::Shape(hb_buffer_t* buffer, bool with_ligatures) const {
  const std::size_t skipped = with_ligatures ? std::size(kNoLigatures) : 0;
  hb_buffer_set_language(buffer, language_);
  hb_shape(font_.get(), buffer, features_.data() + skipped, static_cast<unsigned>(features_.size() - skipped));
}

}  // namespace fontbake::shaping
