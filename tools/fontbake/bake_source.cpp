#include "bake_source.hpp"

#include <algorithm>

#include "arrange/colors.hpp"
#include "base/strings.hpp"
#include "characters/character_set.hpp"
#include "characters/scripts.hpp"
#include "effects/spacing.hpp"
#include "sources/outline/color_glyph.hpp"
#include "sources/outline/distance_field.hpp"
#include "sources/outline/features.hpp"
#include "sources/outline/glyph_choice.hpp"

namespace fontbake::tool {
namespace {

// Only a guess at a size that the first font lacks, at which a search merely takes samples.
LineMetrics LineOf(Rasterizer& font, int size) {
  if (!font.HasSize(size)) return {size, size};
  font.SetSize(size);
  return {font.line_height(), font.ascent()};
}

// Whether its glyph must meet a neighbour exactly, or is placed by a shaper.
bool JoinsOrIsShaped(char32_t c) {
  constexpr char32_t kArabicTatweel = 0x640;  // Unicode gives it no script.
  const bool draws_boxes = c >= 0x2500 && c <= 0x259F, is_phags_pa = c >= 0xA840 && c <= 0xA87F;
  return c == kArabicTatweel || draws_boxes || is_phags_pa || ScriptToShape(c);
}

Rounding RoundingFor(char32_t c) {
  if (c == ' ' || c == U'\u00A0') return Rounding::WordSpace;
  return JoinsOrIsShaped(c) ? Rounding::Plain : Rounding::Centered;
}

FontChain OpenChain(const BakeOptions& options, const UsedCharacters& text) {
  if (options.size && (*options.size < 1 || *options.size > kMaxSize)) {
    throw UsageError(Concat("--size must be from 1 to ", kMaxSize));
  }
  return {options.font, options.fallbacks, options.raster, options.grid.code_page, text};
}

}  // namespace

BakeSource::BakeSource(const BakeOptions& options, Output output)
    : options_(options),
      output_(output),
      style_{options.effects.outline, options.effects.bold, options.effects.italic,
             options.channels == Channels::Rgba && options.distance_range == 0, options.distance_range},
      paints_(options.effects.any() && options.distance_range == 0),
      icons_(options.icons),
      text_(options.chars_from),
      chain_(OpenChain(options, text_)),
      glyphs_(ChooseGlyphs({options.chars, text_, options.grid.code_page, output == Output::Grid, options.allow_missing,
                            options.unshaped, icons_.characters()},
                           chain_, details_)) {
  SwapGlyphs(chain_, options.raster, glyphs_, details_);
  if (options.distance_range != 0) CheckDistanceOptions();
  CheckDefaultCharacters();
}

void BakeSource::CheckDistanceOptions() const {
  if (options_.distance_range < kMinDistanceRange || options_.distance_range > kMaxDistanceRange) {
    throw UsageError(Concat("--sdf takes a range of ", kMinDistanceRange, " to ", kMaxDistanceRange, " pixels"));
  }
  const auto refuse_if = [](bool given, std::string_view option) {
    if (given) throw UsageError(Concat(option, " cannot apply to a distance field; leave it or --sdf out"));
  };
  const RasterOptions& raster = options_.raster;
  refuse_if(raster.hinting.value_or(Hinting::None) != Hinting::None, "--hinting");
  refuse_if(!raster.smoothing, "--no-smoothing");
  refuse_if(raster.strikes, "--strikes");
  refuse_if(!options_.icons.empty(), "--icon");
  for (std::uint32_t font = 0; font < chain_.size(); ++font) {
    if (chain_.font(font).kind() == FaceKind::Outlines || !Uses(font)) continue;
    throw UsageError(chain_.font(font).path() + ": --sdf needs outlines, and this font has only bitmaps");
  }
}

const std::string& BakeSource::PathOf(const ChosenGlyph& chosen) const {
  return chosen.font == kIconFont ? icons_.PathOf(chosen.code_point) : chain_.font(chosen.font).path();
}

LooseGlyph BakeSource::RenderSource(FontChain& chain, const ChosenGlyph& chosen, int size,
                                    const GlyphStyle& style) const {
  if (chosen.font != kIconFont) return chain.Render(chosen, size, style);
  return icons_.Render(chosen.code_point, size, LineOf(chain.first(), size).baseline);
}

LooseGlyph BakeSource::RenderWithoutEffects(const ChosenGlyph& chosen, int size) {
  return RenderSource(chain_, chosen, size, {.colors = style_.colors});
}

// Bold and italic are for letters, not for pictures among them. The first font's private-use glyphs may be either.
bool BakeSource::IsPicture(const ChosenGlyph& chosen) const {
  return IsEmoji(chosen.code_point) || chosen.font == kIconFont ||
         chain_.font(chosen.font).kind() == FaceKind::ColorStrikes ||
         (IsPrivateUse(chosen.code_point) && chosen.font != 0);
}

LooseGlyph BakeSource::Render(FontChain& chain, const ChosenGlyph& chosen, int size) {
  LooseGlyph glyph = RenderPainted(chain, chosen, size);
  AddLetterSpacing(options_.effects, glyph);
  return glyph;
}

LooseGlyph BakeSource::RenderPainted(FontChain& chain, const ChosenGlyph& chosen, int size) {
  // A crisp pixel font gets its effects from its pixels, which keeps them crisp too.
  const bool pixel_art = paints_ && chosen.font == 0 && chain.first().IsCrispSize(size);
  GlyphStyle style = pixel_art ? GlyphStyle{.colors = style_.colors} : style_;
  if (options_.distance_range == 0) style.rounding = RoundingFor(chosen.code_point);
  const bool picture = IsPicture(chosen);
  if (picture) style.bold = style.italic = false;
  LooseGlyph glyph = RenderSource(chain, chosen, size, style);
  const bool colored = glyph.fill.image.kind == PixelKind::Rgba;
  if (colored) FitColorsToOutput(chosen, glyph.fill.image);
  if (!paints_) return glyph;
  if (options_.effects.gamma != 1 && TakesGamma(glyph.fill.image)) gamma_acts_ = true;
  const bool from_outline = chosen.font != kIconFont && !colored && !pixel_art && chain.font(chosen.font).Shapes();
  const bool stays_upright = picture || (colored && chosen.font != 0);
  const StyledBySource shaped{from_outline || stays_upright, from_outline && options_.raster.smoothing};
  ApplyEffects(options_.effects, options_.channels, LineOf(chain.first(), size), shaped, glyph);
  return glyph;
}

void BakeSource::FitColorsToOutput(const ChosenGlyph& chosen, Image& image) {
  if (style_.colors) return KeepUntinted(image);
  const bool distances = options_.distance_range != 0;
  if (distances || !IsOneColor(image)) {
    throw Failure(Concat(PathOf(chosen), ": ", ListCharacters({&chosen.code_point, 1}), " is in colour, and ",
                         distances ? "a distance field has one channel; leave --sdf out"
                                   : "this output has one channel; give a .fnt or .bff output",
                         ", or leave the character out"));
  }
  image = AlphaOf(image);
  const std::lock_guard lock(uncolored_mutex_);
  uncolored_.insert(chosen.code_point);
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
  set.info.distance_range = options_.distance_range;
  RecordEffects(options_.effects, options_.channels, set);
  SetLineHeight(options_.effects, set);
  return set;
}

void BakeSource::Summarize(const GlyphSet& set, const std::string& about_size, Report& report) {
  const int size = set.info.size;
  report.notes.push_back("face: " + set.info.face);
  for (std::uint32_t font = 1; font < chain_.size(); ++font) {
    report.notes.push_back(Concat("fallback: ", chain_.font(font).name(),
                                  Uses(font) ? ", for " + ListCharacters(CharactersFrom(font), 12) : ", not needed"));
  }
  if (!icons_.characters().empty()) report.notes.push_back("icons: " + ListCharacters(icons_.characters(), 12));
  for (const char32_t c : icons_.characters()) {
    const auto icon = std::ranges::find(set.glyphs, c, &LooseGlyph::code_point);
    if (icon == set.glyphs.end() || !icon->fill.rect().empty()) continue;
    report.warnings.push_back(Concat(icons_.PathOf(c), " is too faint to leave any ink at ", size, " px"));
  }
  if (options_.effects.gamma != 1 && !gamma_acts_) report.warnings.emplace_back(kIdleGamma);
  if (!uncolored_.empty()) {
    report.warnings.push_back(Concat(
        "this output has one channel, so ", ListCharacters(std::vector(uncolored_.begin(), uncolored_.end()), 12),
        " will have the text's colour; give a .fnt or .bff output to keep the pictures' own"));
  }
  report.notes.push_back(Concat("size: ", size, " px", about_size));
  for (std::uint32_t font = 0; font < chain_.size(); ++font) {
    const Rasterizer& source = chain_.font(font);
    if (source.kind() != FaceKind::ColorStrikes || size <= source.StrikeSizes().back() || !Uses(font)) continue;
    report.notes.push_back(
        Concat("scaled up, and so softer: ", source.name(), ", from ", source.StrikeSizes().back(), " px"));
  }
  std::ranges::move(details_.notes, std::back_inserter(report.notes));
  std::ranges::move(details_.warnings, std::back_inserter(report.warnings));
  AdviseOnOverlap(options_.effects, set, report);
  const std::optional<PixelGrid>& squares = chain_.first().pixel_grid();
  if (squares && options_.distance_range == 0 && !squares->ExactSize(size)) {
    report.warnings.push_back(Concat("this is a pixel font, and is distorted at ", size, " px; give --size ",
                                     squares->SizeFor(1), ", ", squares->SizeFor(2), " or ", squares->SizeFor(3)));
  }
}

void BakeSource::CheckDefaultCharacters() const {
  constexpr std::size_t kFewestLetters = 10;
  if (!options_.chars.empty() || !options_.chars_from.empty() || !options_.icons.empty()) return;
  if (chain_.first().charmap().kind() != CharmapKind::Unicode) return;  // It has only bytes to give.
  const std::vector<char32_t> chosen = CharactersFrom();
  const auto is_letter = [](char32_t c) {
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= 0xC0 && c < 0x2000);
  };
  if (static_cast<std::size_t>(std::ranges::count_if(chosen, is_letter)) >= kFewestLetters) return;
  if (2 * chosen.size() >= chain_.first().charmap().Characters().size()) return;  // A font of digits, say.
  FailForCharacters(
      Concat("of ", options_.grid.code_page.name(), " the font has no alphabet, only ", ListCharacters(chosen, 12)));
}

void BakeSource::FailForNoInk() const {
  const bool asked = !options_.chars.empty() || !options_.chars_from.empty();
  FailForCharacters(Concat("none of the characters ", asked ? "asked for " : "",
                           output_ == Output::Grid || !asked ? Concat("in ", options_.grid.code_page.name(), " ") : "",
                           "has any ink", options_.size ? Concat(" at ", *options_.size, " px") : ""));
}

void BakeSource::FailForCharacters(const std::string& cause) const {
  const Rasterizer& first = chain_.first();
  const std::vector<char32_t> has = first.charmap().Characters();
  const std::vector<int> strikes = first.StrikeSizes();
  const bool unused_strikes = first.kind() == FaceKind::Outlines && !options_.raster.strikes && !strikes.empty();
  if (has.empty()) {
    throw Failure(Concat(options_.font, ": no character of the font's encoding (", first.charmap().name(),
                         ") can be baked; use the font's Unicode edition"));
  }
  throw Failure(Concat(options_.font, ": ", cause, "; the font has ", ListRanges(has), "; try ",
                       unused_strikes ? Concat("--strikes for its bitmaps of ", ListNumbers(strikes), " px, or ") : "",
                       output_ == Output::Grid ? "another --codepage, or a .fnt output with " : "",
                       "other --chars, such as all"));
}

}  // namespace fontbake::tool
