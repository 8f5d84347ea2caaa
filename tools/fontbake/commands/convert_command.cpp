#include "commands/convert_command.hpp"

#include <algorithm>

#include <fontbake/distance_field.hpp>

#include "arrange/colors.hpp"
#include "arrange/unpack.hpp"
#include "base/strings.hpp"
#include "characters/character_set.hpp"
#include "characters/used_characters.hpp"
#include "commands/effects_for_output.hpp"
#include "effects/filters.hpp"
#include "effects/spacing.hpp"
#include "effects/unpaint.hpp"
#include "files/font_files.hpp"

namespace fontbake::tool {
namespace {

bool Contains(const std::vector<char32_t>& sorted, char32_t c) { return std::ranges::binary_search(sorted, c); }

// Returns the characters that it removes. Their kerning goes too.
template <class Predicate>
std::vector<char32_t> RemoveGlyphs(GlyphSet& set, Predicate unwanted) {
  std::vector<char32_t> removed;
  for (const LooseGlyph& glyph : set.glyphs) {
    if (unwanted(glyph.code_point)) removed.push_back(glyph.code_point);
  }
  std::erase_if(set.glyphs, [&](const LooseGlyph& glyph) { return unwanted(glyph.code_point); });
  std::erase_if(set.kerning, [&](const LoosePair& pair) { return unwanted(pair.left) || unwanted(pair.right); });
  return removed;
}

void KeepChosen(const ConvertCommand& command, const UsedCharacters& text, const Font& font, GlyphSet& set,
                Report& report) {
  const CharacterSet asked = ParseCharacterSet(command.chars);
  std::vector<char32_t> gaps = asked.characters;
  std::erase_if(gaps,
                [&](char32_t c) { return font.Find(c) != nullptr || !NeedsGlyph(c) || IsUnassignedInRange(asked, c); });
  if (!gaps.empty()) report.notes.push_back("not in the font: " + ListCharacters(gaps));
  if (asked.all || (command.chars.empty() && command.chars_from.empty())) return;

  const std::vector<char32_t> used = text.characters();
  RemoveGlyphs(set, [&](char32_t c) {
    const bool ascii = !command.chars_from.empty() && c > ' ' && c <= '~';
    return c != ' ' && c != kFallbackCodePoint && !ascii && !Contains(asked.characters, c) && !Contains(used, c);
  });
  if (std::ranges::all_of(set.glyphs, [](const LooseGlyph& glyph) { return glyph.fill.rect().empty(); })) {
    throw Failure(command.input.path + " has none of the characters asked for; `fontbake inspect` lists what it has");
  }
}

// Takes out what the output's grid cannot hold, with a warning of each loss.
void ReduceToGrid(GlyphSet& set, const Font& font, const OutputOptions& output, Report& report) {
  const auto warn = [&](const std::string& loss) {
    report.warnings.push_back(Concat(output.path, " cannot hold ", loss));
  };
  if (!RemoveGlyphs(set, [](char32_t c) { return c == kFallbackCodePoint; }).empty()) {
    warn("the font's own glyph for missing characters");
  }
  const std::size_t pairs = set.kerning.size();
  if (pairs > 0) warn(Concat("kerning; ", pairs, " pairs are left out (--no-kerning accepts that)"));
  set.kerning.clear();

  const CodePage page = GridOf(output, set.info.code_page).code_page;
  const std::vector<char32_t> outside = RemoveGlyphs(set, [page](char32_t c) { return !page.FromUnicode(c); });
  if (!outside.empty()) warn(Concat("characters outside ", page.name(), ": ", ListCharacters(outside)));
  if (output.kind() == OutputKind::Bff) return;

  std::vector<char32_t> colored;
  for (const LooseGlyph& glyph : set.glyphs) {
    if (glyph.fill.image.kind == PixelKind::Rgba) colored.push_back(glyph.code_point);
  }
  if (colored.empty()) return;
  Unpaint(set.glyphs, font.info().outline_kind == OutlineKind::Baked);
  warn(Concat("colour, which .fnt and .bff can; these keep only their shape: ", ListCharacters(colored)));
}

Font LoadFor(const ConvertCommand& command, Report& report) {
  const Font font = LoadBitmapFont(command.input, report);
  if (command.output.kind() == OutputKind::Fnt || font.info().distance_range == 0) return font;
  report.warnings.push_back(command.output.path +
                            " cannot hold a distance field; it gets the glyphs at their own size");
  FontParts parts = ValueOrThrow(ResolveDistanceField(font)).parts();
  // Rounding leaves a trace of ink under H, where a grid's reader would then put the baseline.
  const auto is_trace = [most = font.info().distance_range / 2 + 8](std::uint8_t value) { return value <= most; };
  for (Page& page : parts.pages) {
    Image clean = Crop(page, page.bounds());
    std::ranges::replace_if(clean.pixels, is_trace, 0);
    page = std::move(clean);
  }
  return ValueOrThrow(Font::Make(std::move(parts)));
}

GlyphSet UnpackFor(const Font& font, const OutputOptions& output, Report& report) {
  if (output.kind() == OutputKind::Fnt) return Unpack(font, Layers::Both);
  if (font.has_outline()) {
    // A .bff holds colour, and so an outline that is in the pixels already.
    const bool merged = output.kind() == OutputKind::Bff && font.info().outline_kind == OutlineKind::Baked;
    report.warnings.push_back(
        Concat(output.path, " cannot hold an outline layer; it is ", merged ? "merged with the glyphs" : "left out"));
  }
  return Unpack(font, Layers::NoPlainOutline);
}

bool IsBlack(const Image& image) {
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (image.alpha(x, y) != 0 && ColorDistance(image.color(x, y), {0, 0, 0}) > 96) return false;
    }
  }
  return true;
}

// A colour multiplies greys, which would leave black art as it is.
void WhitenBlackArt(GlyphSet& set) {
  const auto stays_dark = [](const LooseGlyph& g) { return HasOwnColors(g.fill.image) || IsBlack(g.fill.image); };
  if (!std::ranges::all_of(set.glyphs, stays_dark)) return;
  for (LooseGlyph& glyph : set.glyphs) {
    if (IsBlack(glyph.fill.image)) glyph.fill.image = AlphaOf(glyph.fill.image);
  }
}

// Whether it has letters or digits, most of them in the text's colour. Its coloured glyphs are then pictures.
bool HasPlainLettering(const GlyphSet& set) {
  int lead = 0;
  for (const LooseGlyph& glyph : set.glyphs) {
    if (glyph.code_point < '0' || IsEmoji(glyph.code_point) || IsPrivateUse(glyph.code_point)) continue;
    lead += HasOwnColors(glyph.fill.image) ? -1 : 1;
  }
  return lead > 0;
}

void AddEffects(EffectOptions effects, const Font& font, const ConvertCommand& command, GlyphSet& set, Report& report) {
  const auto refuse = [&](const char* cause) { throw UsageError(command.input.path + cause); };
  const auto any_image = [&](auto test) {
    return std::ranges::any_of(set.glyphs, [&](const LooseGlyph& glyph) { return test(glyph.fill.image); });
  };
  if (font.has_outline() || font.info().distance_range != 0) {
    refuse(" has an outline, a shadow or a distance field already; give all effects at once, to its source");
  }
  if (effects.colors_fill()) WhitenBlackArt(set);
  if (effects.colors_fill() && !any_image([](const Image& image) { return image.width > 0 && !HasOwnColors(image); })) {
    refuse(" keeps its own colours, so --color and --gradient cannot apply; --in-channel alpha takes its shapes alone");
  }
  if (effects.gamma != 1 && !any_image(TakesGamma)) report.warnings.emplace_back(kIdleGamma);
  // A plain outline has no room for the glyphs' colours.
  if (effects.outline > 0 && !effects.outline_color &&
      any_image([](const Image& image) { return image.kind == PixelKind::Rgba; })) {
    effects.outline_color = Color(0, 0, 0);
  }
  const bool smooth = any_image([](const Image& image) { return EdgesOf(image) == Edges::Soft; });
  const bool lettering = HasPlainLettering(set);
  const Channels channels = ChannelsOf(command.output);
  command.output.workers.ForEach(set.glyphs.size(), [&](std::size_t i, int) {
    LooseGlyph& glyph = set.glyphs[i];
    const char32_t c = glyph.code_point;
    const bool picture = IsEmoji(c) || (lettering && (IsPrivateUse(c) || HasOwnColors(glyph.fill.image)));
    ApplyEffects(effects, channels, {set.line_height, set.baseline}, {picture, smooth}, glyph);
  });
  RecordEffects(effects, channels, set);
}

void CheckText(const ConvertCommand& command, const UsedCharacters& text, const Font& converted, Report& report) {
  std::vector<char32_t> missing = text.characters();
  std::erase_if(missing, [&](char32_t c) { return converted.Find(c) != nullptr || !NeedsGlyph(c); });
  text.ReportFiles(report);
  const std::string cause = Concat(command.input.path, " lacks, or ", command.output.path, " cannot hold, ");
  if (!command.allow_missing) missing = text.WarnOfDoubtful(missing, cause, report);
  if (missing.empty()) return;
  const std::string list = text.ListWithPlaces(missing);
  if (!command.allow_missing) throw Failure(Concat(cause, list, "; give --allow-missing to go without"));
  report.notes.push_back("missing: " + list);
}

}  // namespace

OutputOptions OutputOf(const ConvertCommand& command) {
  if (command.output.path.empty()) {
    throw UsageError("convert needs -o OUT, whose name ends in " + ListExtensions(kAnyOutput));
  }
  return command.output;
}

Outcome Run(const ConvertCommand& command) {
  const OutputOptions output = OutputOf(command);
  if (command.allow_missing && command.chars_from.empty()) {
    throw UsageError("--allow-missing cannot apply without --chars-from");
  }
  Outcome outcome;
  Report& report = outcome.report;
  const EffectOptions effects = EffectsFor(output, command.effects, report);
  const UsedCharacters text(command.chars_from);
  const Font font = LoadFor(command, report);
  GlyphSet glyphs = UnpackFor(font, output, report);
  if (!command.kerning) glyphs.kerning.clear();
  KeepChosen(command, text, font, glyphs, report);
  if (output.kind() != OutputKind::Fnt) ReduceToGrid(glyphs, font, output, report);
  if (effects.any()) AddEffects(effects, font, command, glyphs, report);
  ApplySpacing(effects, glyphs, report);
  const Font converted = Arrange(std::move(glyphs), output, report);
  CheckText(command, text, converted, report);

  std::vector<std::string> inputs = font.info().files;
  inputs.insert(inputs.end(), command.chars_from.begin(), command.chars_from.end());
  outcome.changes = PlanFontFiles(converted, output, std::move(inputs), report);
  AddBuildFiles(converted, output, outcome.changes);
  outcome.font = converted;
  return outcome;
}

}  // namespace fontbake::tool
