#include "sources/outline/font_chain.hpp"

#include <algorithm>

#include <fontbake/utf8.hpp>

#include "base/sorted.hpp"
#include "base/strings.hpp"
#include "characters/scripts.hpp"
#include "sources/outline/color_glyph.hpp"
#include "sources/outline/fallback.hpp"
#include "sources/outline/presentation_forms.hpp"
#include "sources/outline/regional_faces.hpp"
#include "sources/outline/variations.hpp"

namespace fontbake::tool {
namespace {

std::string DescribeClue(const HanClue& clue) { return Concat(TagOf(clue.region), " (", clue.reason, ")"); }

}  // namespace

FontChain::FontChain(const std::string& path, std::span<const std::string> fallbacks, const RasterOptions& options,
                     CodePage code_page, const UsedCharacters& text) {
  han_region_ = HanRegionOf(options.language);
  han_region_was_given_ = han_region_.has_value();
  if (han_region_) {
    han_note_ = Concat("Han region: ", TagOf(*han_region_), " (--language)");
  } else if (const std::vector<HanClue> clues = text.han_clues(); text.has_han() && clues.size() == 1) {
    han_region_ = clues.front().region;
    han_note_ = "Han region: " + DescribeClue(clues.front());
  }

  Add(path, options, code_page);
  first().CheckOptions();
  for (const std::string& argument : fallbacks) {
    Fallback fallback = ParseFallback(argument);
    RasterOptions own = options;
    own.face = std::move(fallback.face);
    own.instance = std::move(fallback.instance);
    own.axes = std::move(fallback.axes);
    Add(fallback.file, std::move(own), code_page);
  }
  if (text.has_han() && !han_region_) CheckNoRegionIsNeeded(text);
}

void FontChain::Add(const std::string& path, RasterOptions options, CodePage code_page) {
  face_was_given_.push_back(!options.face.empty());
  const FontFile file(path);
  if (han_region_ && options.face.empty()) {
    if (const int index = FindRegionalFace(file, *han_region_).value_or(0)) options.face = std::to_string(index);
  }
  auto font = std::make_unique<Rasterizer>(path, options, code_page);
  if (AskForWeight(file, font->face(), fonts_.empty() ? kRegularWeight : WeightOf(first().face()), options)) {
    font = std::make_unique<Rasterizer>(path, options, code_page);
  }
  fonts_.push_back(std::move(font));
}

void FontChain::CheckNoRegionIsNeeded(const UsedCharacters& text) const {
  const std::vector<char32_t> characters = text.characters();
  for (std::uint32_t index = 0; index < size(); ++index) {
    if (face_was_given_[index] || font(index).face()->num_faces < 2) continue;
    const auto is_its_han = [&](char32_t c) {
      const std::optional<ChosenGlyph> chosen = Find(c);
      return chosen && chosen->font == index && ScriptOf(c) == HB_SCRIPT_HAN;
    };
    if (std::ranges::none_of(characters, is_its_han) || !HasRegionalFaces(FontFile(font(index).path()))) continue;
    std::vector<std::string> clues;
    std::ranges::transform(text.han_clues(), std::back_inserter(clues), DescribeClue);
    throw Failure(Concat(
        font(index).path(), ": the font has a face for each region's Han characters, ",
        clues.empty() ? "and the text does not say which it needs; give"
                      : "and the text needs several: " + Join(clues) + "; bake a font for each language, or give",
        " --language ja, ko, zh-Hans, zh-Hant or zh-HK"));
  }
}

std::optional<HanRegion> FontChain::HanRegionFor(std::uint32_t font) const {
  return han_region_was_given_ || !face_was_given_[font] ? han_region_ : std::nullopt;
}

FontChain FontChain::Reopen() const {
  FontChain chain;
  for (const std::unique_ptr<Rasterizer>& each : fonts_) chain.fonts_.push_back(each->Reopen());
  return chain;
}

std::optional<ChosenGlyph> FontChain::Find(char32_t code_point) const {
  for (std::uint32_t index = 0; index < size(); ++index) {
    const SourceGlyph glyph = font(index).charmap().Find(code_point);
    if (glyph != SourceGlyph::Missing) return ChosenGlyph{code_point, index, glyph};
  }
  return std::nullopt;
}

std::vector<char32_t> FontChain::Characters() const {
  std::vector<char32_t> all;
  for (const std::unique_ptr<Rasterizer>& each : fonts_) {
    const std::vector<char32_t> characters = each->charmap().Characters();
    all.insert(all.end(), characters.begin(), characters.end());
  }
  SortUnique(all);
  return all;
}

LooseGlyph FontChain::Render(const ChosenGlyph& chosen, int size, const GlyphStyle& style) {
  Rasterizer& rasterizer = font(chosen.font);
  rasterizer.SetSize(size);
  if (IsMergedForm(chosen)) return RenderMergedForm(rasterizer, chosen.code_point, size, style);
  // Each size of a FON file numbers its own glyphs, and may lack what another has.
  const SourceGlyph source =
      rasterizer.kind() == FaceKind::Strikes ? rasterizer.charmap().Find(chosen.code_point) : chosen.glyph;
  LooseGlyph glyph = source != SourceGlyph::Missing ? rasterizer.Render(source, style) : LooseGlyph{};
  const bool may_lack_picture = glyph.fill.rect().empty() && FT_HAS_COLOR(rasterizer.face());
  if (may_lack_picture && chosen.code_point != ' ' && !IsSpaceVariant(chosen.code_point) &&
      !IsDefaultIgnorable(chosen.code_point)) {
    if (const char* format = UndrawableFormat(rasterizer.face(), static_cast<FT_UInt>(source))) {
      throw Failure(
          Concat(rasterizer.path(), ": the font has ", CharacterName(chosen.code_point), " only as ", format,
                 ", which cannot be baked; use its CBDT or COLR version 0 edition, or give the picture with --icon"));
    }
  }
  return glyph;
}

}  // namespace fontbake::tool
