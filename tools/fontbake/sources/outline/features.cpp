#include "sources/outline/features.hpp"

#include <algorithm>

#include <fontbake/utf8.hpp>

#include "base/sorted.hpp"
#include "base/split.hpp"
#include "base/strings.hpp"
#include "characters/scripts.hpp"
#include "sources/outline/opentype.hpp"
#include "sources/outline/variations.hpp"

namespace fontbake::tool {
namespace {

std::vector<hb_feature_t> ParseFeatures(const FontChain& chain, std::span<const std::string> arguments) {
  std::vector<std::string> known;
  for (std::uint32_t font = 0; font < chain.size(); ++font) {
    std::ranges::move(OpenTypeFace(chain.font(font).face()).Features(HB_OT_TAG_GSUB), std::back_inserter(known));
  }
  SortUnique(known);
  // ccmp would take some characters apart, and a character has one glyph here.
  std::vector features{FeatureOff("ccmp"), FeatureOff("liga"), FeatureOff("clig"), FeatureOff("calt")};
  for (const std::string_view item : SplitAtCommas(arguments)) {
    hb_feature_t& feature = features.emplace_back();
    const bool parsed = hb_feature_from_string(item.data(), static_cast<int>(item.size()), &feature) != 0;
    if (!parsed || !item.contains(TagName(feature.tag)) || !std::ranges::binary_search(known, TagName(feature.tag))) {
      throw Failure(Concat(chain.first().path(), ": there is no feature \"", item, "\" that swaps glyphs; ",
                           known.empty() ? "the font has none" : "give --features some of: " + Join(known)));
    }
  }
  return features;
}

// Both Han characters and the punctuation that is written with them differ by region.
bool FollowsHanRegion(char32_t c) {
  constexpr char32_t kFirstCjk = 0x2E80;
  return c >= kFirstCjk && (ScriptOf(c) == HB_SCRIPT_HAN || ScriptOf(c) == HB_SCRIPT_INVALID);
}

}  // namespace

void SwapGlyphs(const FontChain& chain, const RasterOptions& options, std::span<ChosenGlyph> glyphs, Report& report) {
  std::vector<hb_feature_t> features;
  if (!options.features.empty()) features = ParseFeatures(chain, options.features);
  std::vector<char32_t> swapped;
  bool follows_region = false;
  for (std::uint32_t index = 0; index < chain.size(); ++index) {
    const std::optional<HanRegion> region = chain.HanRegionFor(index);
    const bool shapes_all =
        !options.features.empty() || !options.language.empty() || IsVaried(chain.font(index).face());
    if (!shapes_all && !region) continue;
    const OpenTypeFace source(chain.font(index).face());
    if (source.bytes.empty() || chain.font(index).charmap().kind() != CharmapKind::Unicode) continue;
    if (features.empty()) features = ParseFeatures(chain, {});
    const HbHandle<hb_font_t> font = source.OpenFont();
    const HbHandle<hb_buffer_t> buffer(hb_buffer_create());
    const hb_language_t language = ToHbLanguage(options.language);
    const hb_language_t han_language = ToHbLanguage(region ? TagOf(*region) : "");
    for (ChosenGlyph& chosen : glyphs) {
      const hb_codepoint_t c = chosen.code_point;
      if (chosen.font != index || IsDefaultIgnorable(c) || ScriptToShape(c)) continue;
      const bool han = region && FollowsHanRegion(c);
      if (!han && !shapes_all) continue;
      follows_region = follows_region || han;
      Shape(font.get(), {&c, 1}, han ? HB_SCRIPT_HAN : ScriptOf(c), han ? han_language : language, features,
            buffer.get());
      unsigned count = 0;
      const hb_glyph_info_t* shaped = hb_buffer_get_glyph_infos(buffer.get(), &count);
      if (count != 1 || shaped->codepoint == 0 || SourceGlyph{shaped->codepoint} == chosen.glyph) continue;
      chosen.glyph = SourceGlyph{shaped->codepoint};
      swapped.push_back(c);
    }
  }
  if (follows_region) report.notes.push_back(chain.han_note());
  const std::string list = swapped.empty() ? "none of the characters" : ListCharacters(swapped);
  if (!options.features.empty()) {
    report.notes.push_back("features change: " + list);
  } else if (!swapped.empty() && (follows_region || !options.language.empty())) {
    report.notes.push_back("the language changes: " + list);
  }
}

}  // namespace fontbake::tool
