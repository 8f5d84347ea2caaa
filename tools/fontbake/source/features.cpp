#include "source/features.hpp"

#include <algorithm>

#include <fontbake/utf8.hpp>

#include "base/sorted.hpp"
#include "base/split.hpp"
#include "base/strings.hpp"
#include "source/opentype.hpp"
#include "source/scripts.hpp"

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
    const bool parsed = Hb().feature_from_string(item.data(), static_cast<int>(item.size()), &feature) != 0;
    if (!parsed || item.find(TagName(feature.tag)) == std::string_view::npos ||
        !std::ranges::binary_search(known, TagName(feature.tag))) {
      throw Failure(Concat(chain.first().path(), ": there is no feature \"", item, "\" that swaps glyphs; ",
                           known.empty() ? "the font has none" : "give --features some of: " + Join(known)));
    }
  }
  return features;
}

}  // namespace

void SwapGlyphs(const FontChain& chain, const RasterOptions& options, std::span<ChosenGlyph> glyphs, Report& report) {
  if (options.features.empty() && options.instance.empty() && options.axes.empty()) return;
  const std::vector<hb_feature_t> features = ParseFeatures(chain, options.features);
  const HbHandle<hb_buffer_t> buffer(Hb().buffer_create());
  std::vector<char32_t> swapped;
  for (std::uint32_t index = 0; index < chain.size(); ++index) {
    const OpenTypeFace source(chain.font(index).face());
    if (source.bytes.empty() || chain.font(index).charmap().kind() != CharmapKind::Unicode) continue;
    const HbHandle<hb_font_t> font = source.OpenFont(source.OpenFace().get());
    for (ChosenGlyph& chosen : glyphs) {
      const hb_codepoint_t c = chosen.code_point;
      if (chosen.font != index || IsDefaultIgnorable(c) || ScriptToShape(c)) continue;
      Shape(font.get(), {&c, 1}, ScriptOf(c), features, buffer.get());
      unsigned count = 0;
      const hb_glyph_info_t* shaped = Hb().buffer_get_glyph_infos(buffer.get(), &count);
      if (count != 1 || shaped->codepoint == 0 || SourceGlyph{shaped->codepoint} == chosen.glyph) continue;
      chosen.glyph = SourceGlyph{shaped->codepoint};
      swapped.push_back(c);
    }
  }
  if (options.features.empty()) return;
  report.notes.push_back("features change: " + (swapped.empty() ? "none of the characters" : ListCharacters(swapped)));
}

}  // namespace fontbake::tool
