#include "commands/convert_field.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "commands/describe.hpp"

namespace fontbake::tool {

void KeepFieldChannels(const std::set<PageKind>& asked, const std::string& input, GlyphSet& set) {
  if (asked.empty()) return;
  if (asked.size() > 1)
    throw UsageError("--sdf and --msdf are different kinds of distance field; give only one of them");
  const PageKind kind = *asked.begin();
  if (set.field == kind) return;
  if (set.field != PageKind::Mtsdf) {
    throw Failure(Concat(input, " is ", set.field ? Concat("an ", NameOf(*set.field), " font") : "not a distance field",
                         ", and convert can make --", NameOf(kind),
                         " only from an mtsdf font; bake the source font with --", NameOf(kind)));
  }
  set.field = kind;
  for (LooseGlyph& glyph : set.glyphs) {
    if (!glyph.field) continue;
    glyph.field = kind;
    // An MSDF's alpha needs no change here, because its pages are made opaque.
    if (kind == PageKind::Sdf) glyph.fill.image = AlphaOf(glyph.fill.image);
  }
}

void RemovePicturesFromField(const std::string& output, GlyphSet& set, Report& report) {
  const auto is_picture = [](const LooseGlyph& glyph) { return !glyph.field && !glyph.rect().empty(); };
  if (!set.field || std::ranges::none_of(set.glyphs, is_picture)) return;
  if (std::ranges::none_of(set.glyphs, [](const LooseGlyph& glyph) { return glyph.field.has_value(); })) {
    set.field.reset();  // Only pictures were chosen, and they make an ordinary font.
    return;
  }
  if (set.fallback != kNoGlyph && is_picture(set.glyphs[set.fallback])) set.fallback = kNoGlyph;
  const std::vector<char32_t> pictures = set.CharactersWhose(is_picture);
  set.RemoveCharacters([&pictures](char32_t c) { return std::ranges::binary_search(pictures, c); });
  std::vector<bool> goes(set.glyphs.size());
  std::transform(set.glyphs.begin(), set.glyphs.end(), goes.begin(), is_picture);
  set.RemoveGlyphs(std::move(goes));
  report.warnings.push_back(Concat(output,
                                   " cannot hold pictures beside a distance field, which a .fbf can; they are left out",
                                   pictures.empty() ? "" : ": ", ListCharacters(pictures, 12)));
}

}  // namespace fontbake::tool
