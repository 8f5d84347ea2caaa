#include "sources/outline/outline_source.hpp"

#include <algorithm>
#include <utility>

#include "arrange/glyph_image.hpp"
#include "base/progress.hpp"
#include "base/strings.hpp"
#include "characters/character_set.hpp"
#include "characters/scripts.hpp"
#include "sources/outline/color_glyph.hpp"
#include "sources/outline/features.hpp"
#include "sources/outline/glyph_choice.hpp"
#include "sources/outline/kerning.hpp"
#include "sources/outline/type1_kerning.hpp"

namespace fontbake::tool {
namespace {

LineMetrics LineOf(Rasterizer& font, int size) {
  if (!font.HasSize(size)) return {size, size};
  font.SetSize(size);
  return {font.line_height(), font.ascent()};
}

IconRoom IconRoomOf(FontChain& chain, int size) {
  IconRoom room{size, LineOf(chain.first(), size), 0};
  if (const SourceGlyph h = chain.first().charmap().Find('H');
      h != SourceGlyph::Missing && chain.first().HasSize(size)) {
    room.capital_height = -chain.Render({'H', 0, h}, size, {}).fill.offset.y;
  }
  if (room.capital_height <= 0) room.capital_height = (7 * size + 5) / 10;  // Most fonts' capitals are about this high.
  return room;
}

// Returns whether the character's glyph must meet a neighbour exactly, or is placed by a shaper.
bool JoinsOrIsShaped(char32_t c) {
  constexpr char32_t kArabicTatweel = 0x640;  // Unicode gives the tatweel no script, so ScriptToShape misses it.
  const bool draws_boxes = c >= 0x2500 && c <= 0x259F, is_phags_pa = c >= 0xA840 && c <= 0xA87F;
  return c == kArabicTatweel || draws_boxes || is_phags_pa || ScriptToShape(c);
}

Rounding RoundingFor(char32_t c) {
  if (c == ' ' || c == U'\u00A0') return Rounding::WordSpace;
  return JoinsOrIsShaped(c) ? Rounding::Joined : Rounding::Centered;
}

FontChain OpenChain(const BakeOptions& options, const UsedCharacters& text) {
  if (options.size && (*options.size < 1 || *options.size > kMaxSize)) {
    throw UsageError(Concat("--size must be from 1 to ", kMaxSize));
  }
  return {options.font, options.fallbacks, options.raster, options.grid.code_page, text};
}

}  // namespace

OutlineSource::OutlineSource(const BakeOptions& options, Output output)
    : options_(options),
      output_(output),
      style_{.stroke = options.effects.first_outline_width(),
             .bold = options.effects.bold,
             .italic = options.effects.italic,
             .colors = options.channels == Channels::Rgba,
             .distance_range = options.distance_range,
             .field = options.field},
      icons_(options.icons),
      text_(options.chars_from, options.raster.language),
      chain_(OpenChain(options, text_)),
      glyphs_(ChooseGlyphs({options.chars, text_, options.grid.code_page, output == Output::Grid, options.allow_missing,
                            options.unshaped, options.holds_shaping, icons_.characters()},
                           chain_, details_)) {
  SwapGlyphs(chain_, options.raster, glyphs_, details_);
  if (options.holds_shaping && !options.unshaped) shaping_ = PrepareShaping(options, chain_, text_, glyphs_, details_);
  if (options.distance_range != 0) CheckDistanceOptions();
  CheckDefaultCharacters();
}

void OutlineSource::CheckDistanceOptions() const {
  if (options_.distance_range < kMinDistanceRange || options_.distance_range > kMaxDistanceRange) {
    throw UsageError(
        Concat("a distance field takes a range of ", kMinDistanceRange, " to ", kMaxDistanceRange, " pixels"));
  }
  const auto refuse_if = [](bool given, std::string_view option) {
    if (given) throw UsageError(Concat(option, " cannot apply to a distance field; leave it out"));
  };
  const RasterOptions& raster = options_.raster;
  refuse_if(raster.hinting.value_or(Hinting::None) != Hinting::None, "--hinting");
  refuse_if(!raster.smoothing, "--no-smoothing");
  refuse_if(raster.strikes, "--strikes");
  for (std::uint32_t font = 0; font < chain_.size(); ++font) {
    const FaceKind kind = chain_.font(font).kind();
    const bool gives_emoji = font > 0 && kind == FaceKind::ColorStrikes;
    if (kind == FaceKind::Outlines || gives_emoji || !Uses(font)) continue;
    throw UsageError(chain_.font(font).path() + ": a distance field needs outlines, and this font has only bitmaps");
  }
}

const std::string& OutlineSource::PathOf(const ChosenGlyph& chosen) const {
  return chosen.font == kIconFont ? icons_.PathOf(chosen.code_point) : chain_.font(chosen.font).path();
}

LooseGlyph OutlineSource::RenderSource(FontChain& chain, const ChosenGlyph& chosen, int size,
                                       const GlyphStyle& style) const {
  if (chosen.font != kIconFont) return chain.Render(chosen, size * style.scale, style);
  return icons_.Render(chosen.code_point, IconRoomOf(chain, size), style.scale);
}

// An icon among smooth letters gets its effects at the larger size, as the letters do.
bool OutlineSource::ScalesByPixels(const FontChain& chain, const ChosenGlyph& chosen, int size) const {
  if (options_.distance_range != 0) return false;
  if (chosen.font != kIconFont) return chain.font(chosen.font).IsPixelArtAt(size);
  return chain.first().IsPixelArtAt(size) && icons_.IsPixelArt(chosen.code_point);
}

LooseGlyph OutlineSource::RenderBare(const ChosenGlyph& chosen, int size) {
  return RenderSource(chain_, chosen, size, {.colors = style_.colors});
}

LooseGlyph OutlineSource::Render(FontChain& chain, const ChosenGlyph& chosen, int size, int scale) {
  const bool scales_by_pixels = ScalesByPixels(chain, chosen, size);
  if (scale > 1 && scales_by_pixels) return {};
  const bool field = options_.distance_range != 0;
  // A crisp pixel font gets its effects from its pixels, which keeps them crisp too.
  const bool pixel_art = options_.effects.any() && !field && chosen.font == 0 && chain.first().IsCrispSize(size);
  GlyphStyle style = pixel_art ? GlyphStyle{.colors = style_.colors} : style_;
  style.scale = scale;
  style.stroke *= scale;
  style.distance_range *= scale;
  if (!field) style.rounding = RoundingFor(chosen.code_point);
  if (options_.keeps_fractions()) style.rounding = Rounding::Exact;
  if (chosen.for_shaper && (style.rounding == Rounding::Centered || style.rounding == Rounding::Joined))
    style.rounding = Rounding::Plain;
  const bool among_letters = chosen.font != 0 || chain.first().kind() == FaceKind::ColorStrikes;
  if (IsPicture(chosen.code_point, InkKind::White, among_letters)) style.bold = style.italic = false;
  // A glyph that has both colours and a plain outline keeps its colours only if it can be a picture beside the field.
  if (field) style.colors = options_.holds_mixed_pages && IsPicture(chosen.code_point, InkKind::Colored, among_letters);
  LooseGlyph glyph = RenderSource(chain, chosen, size, style);
  const bool colored = glyph.fill.image.kind == PixelKind::Rgba && !glyph.field, icon = chosen.font == kIconFont;
  if (colored) FitColorsToOutput(chosen, glyph.fill);
  const bool from_outline = !icon && !colored && !pixel_art && chain.font(chosen.font).Shapes();
  glyph.keeps_shape =
      from_outline || icon || IsPicture(chosen.code_point, colored ? InkKind::Colored : InkKind::White, among_letters);
  glyph.smooth = from_outline && options_.raster.smoothing;
  glyph.scales_by_pixels = scales_by_pixels;
  return glyph;
}

// Rasterizing and kerning are one list of tasks, so that neither waits for the other.
GlyphSet OutlineSource::RenderAll(int size, int scale) {
  SetSize(size);
  GlyphSet set;
  const std::size_t count = glyphs_.size() + shaping_.glyphs.size();
  set.glyphs.resize(count);
  for (GlyphId id = 0; id < glyphs_.size(); ++id) set.characters.push_back({glyphs_[id].code_point, id});
  std::vector<std::pair<std::uint32_t, OpenTypeFace>> kerned;
  const bool kerns = output_ == Output::Packed && options_.kerning && !options_.fixed && scale == 1;
  for (std::uint32_t font = 0; kerns && font < chain_.size(); ++font) {
    if (!Uses(font)) continue;
    OpenTypeFace face(chain_.font(font).face());
    if (face.has_gpos || face.has_kern_table) kerned.emplace_back(font, std::move(face));
    std::ranges::copy(Type1Kerning(chain_, font, glyphs_, size, options_.keeps_fractions()),
                      std::back_inserter(set.kerning));
  }

  std::vector<std::vector<KerningPair>> pairs(kerned.empty() ? 0 : 32);
  std::vector<Kerner> kerners;
  std::mutex kerners_mutex;
  const auto kern = [&](std::size_t part) {
    {
      const std::lock_guard lock(kerners_mutex);
      while (kerners.size() < kerned.size()) {
        const auto& [font, face] = kerned[kerners.size()];
        kerners.emplace_back(face, font, glyphs_, options_.raster.language);
      }
    }
    for (const Kerner& kerner : kerners)
      kerner.AddPairs(part, pairs.size(), size, options_.keeps_fractions(), pairs[part]);
  };
  const std::size_t batch_size = std::clamp(8192 / (size * scale), 8, 256);
  std::vector<std::optional<FontChain>> chains(options_.workers.count());
  const auto render = [&](std::size_t batch, int worker) {
    std::optional<FontChain>& own = chains[worker];
    if (worker > 0 && !own) own = chain_.Reopen();
    for (std::size_t id = batch * batch_size; id < std::min(count, (batch + 1) * batch_size); ++id) {
      const ChosenGlyph& chosen = id < glyphs_.size() ? glyphs_[id] : shaping_.glyphs[id - glyphs_.size()];
      set.glyphs[id] = Render(own ? *own : chain_, chosen, size, scale);
    }
  };
  const std::size_t tasks = std::max<std::size_t>(1, (count + batch_size - 1) / batch_size) + pairs.size();
  Progress progress("baking", tasks);
  // Task 0 is a batch of glyphs, since the calling thread has the fonts open. The next thread meanwhile starts on the
  // kerning.
  options_.workers.ForEach(tasks, [&](std::size_t task, int worker) {
    task >= 1 && task <= pairs.size() ? kern(task - 1) : render(task == 0 ? 0 : task - pairs.size(), worker);
    progress.Step();
  });
  for (const std::vector<KerningPair>& part : pairs) set.kerning.insert(set.kerning.end(), part.begin(), part.end());
  Describe(size, set);
  AddShaping(size, set);
  set.line_height *= scale;
  set.baseline *= scale;
  return set;
}

void OutlineSource::AddShaping(int size, GlyphSet& set) const {
  set.shaped_characters = shaping_.shaped_characters;
  for (const ShapingSource::Face& face : shaping_.faces) {
    const Rasterizer& font = chain_.font(face.font);
    ShapingTables& tables = set.shaping.emplace_back(face.tables);
    tables.em_width = tables.em_height = font.em();
    const bool pixel_art = options_.distance_range == 0 && face.font == 0 && font.IsCrispSize(size);
    if (style_.bold && font.Shapes() && !pixel_art && !FT_HAS_COLOR(font.face()))
      tables.added_advance = font.BoldGrowth();
  }
  if (shaping_.aliases.empty()) return;
  std::vector<bool> replaced(set.glyphs.size());
  for (const auto& [code_point, id] : shaping_.aliases) {
    GlyphId& own = std::ranges::lower_bound(set.characters, code_point, {}, &Character::code_point)->glyph;
    replaced[std::exchange(own, id)] = true;
  }
  set.RemoveGlyphs(std::move(replaced));
}

void OutlineSource::FitColorsToOutput(const ChosenGlyph& chosen, GlyphLayer& fill) {
  fill.kind = InkKind::Colored;  // A picture keeps its colours even if they are greys.
  // Beside a field, a picture gets a page of its own, or the packer refuses it.
  if (style_.colors || options_.distance_range != 0) return;
  if (!IsOneColor(fill.image)) {
    throw Failure(Concat(PathOf(chosen), ": ", CharacterName(chosen.code_point),
                         " is in colour, and this output has one channel; give a .fbf, .fnt or .bff output, or leave "
                         "the character out"));
  }
  fill = GlyphImage{AlphaOf(fill.image), fill.offset};
  const std::lock_guard lock(uncolored_mutex_);
  uncolored_.insert(chosen.code_point);
}

std::vector<char32_t> OutlineSource::CharactersFrom(std::optional<std::uint32_t> font) const {
  std::vector<char32_t> characters;
  for (const ChosenGlyph& glyph : glyphs_) {
    if (!font || glyph.font == *font) characters.push_back(glyph.code_point);
  }
  return characters;
}

bool OutlineSource::Uses(std::uint32_t font) const {
  return font == 0 || std::ranges::find(glyphs_, font, &ChosenGlyph::font) != glyphs_.end() ||
         std::ranges::count(shaping_.faces, font, &ShapingSource::Face::font) > 0;
}

bool OutlineSource::HasSize(int size) const {
  for (std::uint32_t font = 0; font < chain_.size(); ++font) {
    if (!chain_.font(font).HasSize(size) && Uses(font)) return false;
  }
  return true;
}

void OutlineSource::SetSize(int size) {
  for (std::uint32_t font = 0; font < chain_.size(); ++font) {
    if (Uses(font)) chain_.font(font).SetSize(size);
  }
}

LineMetrics OutlineSource::LineAt(int size) { return LineOf(chain_.first(), size); }

void OutlineSource::Describe(int size, GlyphSet& set) {
  Rasterizer& first = chain_.first();
  first.SetSize(size);
  set.info = first.Describe();
  set.line_height = first.line_height();
  set.baseline = first.ascent();
  set.info.code_page = options_.grid.code_page;
  set.info.distance_range = options_.distance_range;
  if (options_.distance_range != 0) set.field = options_.field;
}

void OutlineSource::Summarize(const GlyphSet& set, const std::string& about_size, Report& report) {
  const int size = set.info.size;
  report.notes.push_back("face: " + set.info.face);
  for (std::uint32_t font = 1; font < chain_.size(); ++font) {
    report.notes.push_back(Concat("fallback: ", chain_.font(font).name(),
                                  Uses(font) ? ", for " + ListCharacters(CharactersFrom(font), 12) : ", not needed"));
  }
  if (!icons_.characters().empty()) report.notes.push_back("icons: " + ListCharacters(icons_.characters(), 12));
  for (const char32_t c : icons_.characters()) {
    const LooseGlyph* icon = set.Find(c);
    if (icon == nullptr || !icon->fill.rect().empty()) continue;
    report.warnings.push_back(Concat(icons_.PathOf(c), " is too faint to leave any ink at ", size, " px"));
  }
  if (!icons_.characters().empty()) icons_.Review(IconRoomOf(chain_, size), report);
  if (!uncolored_.empty()) {
    report.warnings.push_back(Concat(
        "this output has one channel, so ", ListCharacters(std::vector(uncolored_.begin(), uncolored_.end()), 12),
        " will have the text's colour; give a .fbf, .fnt or .bff output to keep the pictures' own"));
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
  const std::optional<PixelGrid>& squares = chain_.first().pixel_grid();
  if (squares && options_.distance_range == 0 && !squares->ExactSize(size)) {
    report.warnings.push_back(Concat("this is a pixel font, and is distorted at ", size, " px; give --size ",
                                     squares->SizeFor(1), ", ", squares->SizeFor(2), " or ", squares->SizeFor(3)));
  }
}

void OutlineSource::CheckDefaultCharacters() const {
  constexpr std::size_t kFewestLetters = 10;
  if (!options_.chars.empty() || !options_.chars_from.empty() || !options_.icons.empty()) return;
  if (chain_.first().charmap().kind() != CharmapKind::Unicode) return;  // Such a font has only bytes to give.
  const std::vector<char32_t> chosen = CharactersFrom();
  const auto is_letter = [](char32_t c) {
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= 0xC0 && c < 0x2000);
  };
  if (static_cast<std::size_t>(std::ranges::count_if(chosen, is_letter)) >= kFewestLetters) return;
  // The font may be a small one, such as a font of digits.
  if (2 * chosen.size() >= chain_.first().charmap().Characters().size()) return;
  FailForCharacters(
      Concat("of ", options_.grid.code_page.name(), " the font has no alphabet, only ", ListCharacters(chosen, 12)));
}

void OutlineSource::FailForNoInk() const {
  const bool asked = !options_.chars.empty() || !options_.chars_from.empty();
  FailForCharacters(Concat("none of the characters ", asked ? "asked for " : "",
                           output_ == Output::Grid || !asked ? Concat("in ", options_.grid.code_page.name(), " ") : "",
                           "has any ink", options_.size ? Concat(" at ", *options_.size, " px") : ""));
}

void OutlineSource::FailForCharacters(const std::string& cause) const {
  const Rasterizer& first = chain_.first();
  const std::vector<char32_t> has = first.charmap().Characters();
  const std::vector<int> strikes = first.StrikeSizes();
  const bool unused_strikes = first.kind() == FaceKind::Outlines && !options_.raster.strikes && !strikes.empty();
  if (has.empty()) {
    throw Failure(Concat(options_.font, ": no character of the font's encoding (", first.charmap().name(),
                         ") can be baked; use the font's Unicode edition"));
  }
  throw Failure(Concat(options_.font, ": ", cause, "; the font has ", ListRanges(has), "; try ",
                       unused_strikes ? Concat("--strikes for its bitmaps of ", Join(strikes), " px, or ") : "",
                       output_ == Output::Grid ? "another --codepage, or a .fnt output with " : "",
                       "other --chars, such as all"));
}

}  // namespace fontbake::tool
