#include "font_faces.hpp"

#include <algorithm>

#include <fontbake/utf8.hpp>

namespace fontbake::shaping {
namespace {

Traits::Kind KindOf(char32_t c) {
  const hb_unicode_general_category_t category = hb_unicode_general_category(hb_unicode_funcs_get_default(), c);
  // HarfBuzz would draw the invisible Hangul fillers, so they count as letters, which FindTraits gives no face.
  if (IsDefaultIgnorable(c) && category != HB_UNICODE_GENERAL_CATEGORY_OTHER_LETTER) return Traits::Kind::Invisible;
  switch (category) {
    case HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_CONNECT_PUNCTUATION:
    case HB_UNICODE_GENERAL_CATEGORY_DASH_PUNCTUATION:
    case HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR: return Traits::Kind::Neutral;
    case HB_UNICODE_GENERAL_CATEGORY_OTHER_PUNCTUATION:
      return c == U'"' || c == U'\'' ? Traits::Kind::Letter : Traits::Kind::Neutral;
    default: return Traits::Kind::Letter;
  }
}

}  // namespace

FontFaces::FontFaces(const Font& font, std::uint64_t serial) : identity_(font), serial_(serial) {
  for (const ShapingTables& tables : font.parts().shaping) {
    if (faces_.size() == kNoFace) break;
    has_right_to_left_language_ |= faces_.emplace_back(tables).has_right_to_left_language();
  }
  std::fill(std::begin(traits_), std::end(traits_), FindTraits(font, 0));
}

Traits FontFaces::FindTraits(const Font& font, char32_t c) const {
  Traits traits{c, HB_SCRIPT_COMMON, kNoFace, Traits::Kind::Letter, 0};
  if (c < U' ' || c > kMaxCodePoint) return traits;
  traits.kind = KindOf(c);
  const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), c);
  if (script != HB_SCRIPT_INHERITED && script != HB_SCRIPT_UNKNOWN) traits.script = script;
  if (IsDefaultIgnorable(c) && traits.kind != Traits::Kind::Invisible) return traits;

  // The font's own glyph says which source the bake took the character from.
  const GlyphId own = font.IdOf(c);
  for (auto face = static_cast<FaceIndex>(faces_.size()); face-- > 0;) {
    const GlyphId baked = faces_[face].Baked(faces_[face].GlyphOf(c));
    if (baked == kNoGlyph) continue;
    if (face < kFacesInMask) traits.baked_in |= std::uint32_t{1} << face;
    if (own == kNoGlyph ? !IsSpaceVariant(c) : own == baked) traits.face = face;
  }
  return traits;
}

FaceIndex FontFaces::FaceOfSequence(std::u32string_view cluster, FaceIndex own) const {
  const auto first_face = [this](auto is_right) {
    const auto face = std::find_if(faces_.begin(), faces_.end(), is_right);
    return face != faces_.end() ? static_cast<FaceIndex>(face - faces_.begin()) : kNoFace;
  };
  const auto covers = [cluster](const Face& face) {
    // A space is no part of a ligature, so it needs a baked glyph of its own.
    const bool is_space = cluster[0] == U' ' || IsSpaceVariant(cluster[0]);
    if (is_space && face.Baked(face.GlyphOf(cluster[0])) == kNoGlyph) return false;
    return std::all_of(cluster.begin(), cluster.end(),
                       [&face](char32_t c) { return IsDefaultIgnorable(c) || face.GlyphOf(c) != 0; });
  };
  if (cluster[1] == kEmojiSelector || cluster[1] == kTextSelector) {
    const FaceIndex selected =
        first_face([&](const Face& face) { return face.HasVariation(cluster[0], cluster[1]) && covers(face); });
    if (selected != kNoFace) return selected;
  }
  if (own != kNoFace && covers(faces_[own])) return own;
  if (std::all_of(cluster.begin() + 1, cluster.end(), IsDefaultIgnorable)) return kNoFace;
  return first_face(covers);
}

FontFaces& OpenFonts::MoveToFront(const Font& font) {
  auto found = std::find_if(fonts_.begin(), fonts_.end(), [&](const auto& open) { return open->identity().Is(font); });
  if (found == fonts_.end()) {
    const auto is_gone = [](const auto& open) { return open->identity().expired(); };
    fonts_.erase(std::remove_if(fonts_.begin(), fonts_.end(), is_gone), fonts_.end());
    if (fonts_.size() == kMaxFonts) fonts_.pop_back();
    found = fonts_.insert(fonts_.end(), std::make_unique<FontFaces>(font, ++opened_));
  }
  std::rotate(fonts_.begin(), found, found + 1);
  return *fonts_.front();
}

}  // namespace fontbake::shaping
