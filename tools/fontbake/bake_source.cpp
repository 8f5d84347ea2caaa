#include "bake_source.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "source/features.hpp"
#include "source/glyph_choice.hpp"
#include "source/pixel_font.hpp"

namespace fontbake::tool {

FontChain OpenChain(const BakeOptions& options) {
  if (options.size && (*options.size < 1 || *options.size > kMaxSize)) {
    throw UsageError(Concat("--size must be from 1 to ", kMaxSize));
  }
  return {options.font, options.fallbacks, options.raster, options.grid.code_page};
}

BakeSource::BakeSource(const BakeOptions& options, Output output)
    : options_(options),
      output_(output),
      chain_(OpenChain(options)),
      glyphs_(ChooseGlyphs({options.chars, options.chars_from, options.grid.code_page, output == Output::Grid,
                            options.allow_missing, options.unshaped},
                           chain_, details_)),
      pixel_font_size_(FindPixelFontSize(chain_.first(), CharactersFrom(0))) {
  SwapGlyphs(chain_, options.raster, glyphs_, details_);
}

std::vector<char32_t> BakeSource::CharactersFrom(std::optional<std::uint32_t> font) const {
  std::vector<char32_t> characters;
  for (const ChosenGlyph& glyph : glyphs_) {
    if (!font || glyph.font == *font) characters.push_back(glyph.code_point);
  }
  return characters;
}

bool BakeSource::Uses(std::uint32_t font) const {
  return font == 0 || std::ranges::find(glyphs_, font, &ChosenGlyph::font) != glyphs_.end();
}

bool BakeSource::HasSize(int size) const {
  for (std::uint32_t font = 0; font < chain_.size(); ++font) {
    if (!chain_.font(font).HasSize(size) && Uses(font)) return false;
  }
  return true;
}

void BakeSource::SetSize(int size) {
  for (std::uint32_t font = 0; font < chain_.size(); ++font) {
    if (Uses(font)) chain_.font(font).SetSize(size);
  }
}

GlyphSet BakeSource::MakeSet(std::vector<LooseGlyph> glyphs, int size) {
  Rasterizer& first = chain_.first();
  first.SetSize(size);
  GlyphSet set{first.Describe(), first.line_height(), first.ascent(), std::move(glyphs)};
  set.info.code_page = options_.grid.code_page;
  return set;
}

void BakeSource::Summarize(const GlyphSet& set, const std::string& about_size, Report& report) {
  const int size = set.info.size;
  report.notes.push_back("face: " + set.info.face);
  for (std::uint32_t font = 1; font < chain_.size(); ++font) {
    report.notes.push_back(Concat("fallback: ", chain_.font(font).name(),
                                  Uses(font) ? ", for " + ListCharacters(CharactersFrom(font), 12) : ", not needed"));
  }
  report.notes.push_back(Concat("size: ", size, " px", about_size));
  std::ranges::move(details_.notes, std::back_inserter(report.notes));
  std::ranges::move(details_.warnings, std::back_inserter(report.warnings));
  if (pixel_font_size_ && !IsCrispSize(size)) {
    report.warnings.push_back(Concat("this is a pixel font, and is distorted at ", size, " px; give --size ",
                                     *pixel_font_size_, " or a multiple of it"));
  }
}

void BakeSource::FailForNoInk() const {
  const Rasterizer& first = chain_.first();
  const std::vector<char32_t> has = first.charmap().Characters();
  const std::vector<int> strikes = first.StrikeSizes();
  const bool unused_strikes = first.kind() == FaceKind::Outlines && !options_.raster.strikes && !strikes.empty();
  const bool grid = output_ == Output::Grid, asked = !options_.chars.empty() || !options_.chars_from.empty();
  throw Failure(Concat(options_.font, ": none of the characters ", asked ? "asked for " : "",
                       grid || !asked ? Concat("in ", options_.grid.code_page.name(), " ") : "", "has any ink",
                       options_.size ? Concat(" at ", *options_.size, " px") : "", "; the font has ",
                       has.empty() ? "no characters that can be baked" : ListRanges(has), "; try ",
                       unused_strikes ? Concat("--strikes for its bitmaps of ", ListNumbers(strikes), " px, or ") : "",
                       grid ? "another --codepage or " : "", "other --chars"));
}

}  // namespace fontbake::tool
