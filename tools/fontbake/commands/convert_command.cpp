#include "commands/convert_command.hpp"

#include <algorithm>

#include <fontbake/distance_field.hpp>

#include "arrange/enlarge.hpp"
#include "arrange/glyph_image.hpp"
#include "arrange/glyph_set.hpp"
#include "arrange/shaped_glyphs.hpp"
#include "base/paths.hpp"
#include "base/sorted.hpp"
#include "base/strings.hpp"
#include "characters/allowed_gaps.hpp"
#include "characters/character_set.hpp"
#include "characters/letter_case.hpp"
#include "characters/scripts.hpp"
#include "characters/used_characters.hpp"
#include "commands/convert_field.hpp"
#include "commands/font_output.hpp"
#include "effects/filters.hpp"
#include "effects/unpaint.hpp"
#include "files/font_files.hpp"
#include "sources/outline/shaping_rule.hpp"
#include "sources/sheet/folder.hpp"

namespace fontbake::tool {
namespace {

bool Contains(const std::vector<char32_t>& sorted, char32_t c) { return std::ranges::binary_search(sorted, c); }

void KeepChosen(const ConvertCommand& command, const UsedCharacters& text, const Font& font, GlyphSet& set,
                Report& report) {
  const CharacterSet asked = ParseCharacterSet(command.chars);
  // A wide range is a way to leave other characters out, so nobody expects the font to fill it.
  std::vector<char32_t> gaps = asked.particular;
  gaps.insert(gaps.end(), asked.in_code_pages.begin(), asked.in_code_pages.end());
  SortUnique(gaps);
  std::erase_if(gaps,
                [&](char32_t c) { return font.Find(c) != nullptr || !NeedsGlyph(c) || IsUnassignedInRange(asked, c); });
  if (!gaps.empty()) report.notes.push_back("not in the font: " + ListCharacters(gaps));
  if (asked.all || (command.chars.empty() && command.chars_from.empty())) return;

  const std::vector<char32_t> used =
      command.output.format().has(Trait::Grid) ? text.WithStandIns() : text.WithStandInsAndCases();
  set.RemoveCharacters([&](char32_t c) {
    const bool ascii = !command.chars_from.empty() && c > ' ' && c <= '~';
    return c != ' ' && !ascii && !Contains(asked.characters, c) && !Contains(used, c);
  });
  // A joiner or a tag has no glyph of its own, so tables that join emoji matter for as long as any emoji is left.
  const bool joins_emoji = std::ranges::any_of(set.shaped_characters, IsEmojiGlue);
  const auto is_left = [&](char32_t c) { return (joins_emoji && IsEmoji(c)) || Contains(set.shaped_characters, c); };
  if (std::ranges::none_of(set.characters, is_left, &Character::code_point)) RemoveShaping(set);
  if (std::ranges::all_of(set.glyphs, [](const LooseGlyph& glyph) { return glyph.rect().empty(); })) {
    throw Failure(command.input.path + " has none of the characters asked for; `fontbake inspect` lists what it has");
  }
}

std::size_t CountGlyphsWithoutCharacters(const GlyphSet& set) {
  std::vector<bool> used(set.glyphs.size());
  for (const Character& character : set.characters) used[character.glyph] = true;
  if (set.fallback != kNoGlyph) used[set.fallback] = true;
  return std::ranges::count(used, false);
}

bool HasFractions(const GlyphSet& set) {
  const auto is_fraction = [](Length length) { return length != length.pixels(); };
  return std::ranges::any_of(set.glyphs, is_fraction, &LooseGlyph::advance) ||
         std::ranges::any_of(set.kerning, is_fraction, &KerningPair::amount);
}

// Takes out what the output cannot hold, with a warning of each loss.
void ReduceFor(const OutputOptions& output, GlyphSet& set, Report& report) {
  const auto lacks = [&format = output.format()](Trait trait) { return !format.has(trait); };
  const auto warn = [&](const std::string& loss) {
    report.warnings.push_back(Concat(output.path, " cannot hold ", loss));
  };
  const bool baked = set.info.outline_kind == OutlineKind::Baked;
  if (lacks(Trait::Layers) && set.info.outline_kind != OutlineKind::NoOutline) {
    warn(Concat("an outline layer; it is ", baked && !lacks(Trait::Color) ? "merged with the glyphs" : "left out"));
  }
  if (lacks(Trait::MixedPages)) RemovePicturesFromField(output.path, set, report);
  if (lacks(Trait::FallbackGlyph) && set.fallback != kNoGlyph) warn("the font's own glyph for missing characters");
  if (const std::size_t count = CountGlyphsWithoutCharacters(set); lacks(Trait::UnmappedGlyphs) && count > 0) {
    warn(Concat("glyphs that have no character, such as ligatures; ", count, count == 1 ? " is" : " are", " left out"));
  }
  if (lacks(Trait::Kerning) && !set.kerning.empty()) {
    warn(Concat("kerning; ", Counted(set.kerning.size(), "pair"), set.kerning.size() == 1 ? " is" : " are",
                " left out (--no-kerning accepts that)"));
    set.kerning.clear();
  }
  if (!KeepsFractions(output, set.field.has_value()) && HasFractions(set)) {
    warn("fractions of a pixel; advances and kerning are rounded");
  }
  if (lacks(Trait::AnyCharacter)) {
    const CodePage page = GridOf(output, set.info.code_page).code_page;
    const std::vector<char32_t> outside = set.RemoveCharacters([page](char32_t c) { return !page.FromUnicode(c); });
    if (!outside.empty()) warn(Concat("characters outside ", page.name(), ": ", ListCharacters(outside)));
  }
  if (lacks(Trait::Color) && !set.field) {
    const std::vector<char32_t> colored = set.CharactersWhose([baked](const LooseGlyph& glyph) {
      return glyph.fill.image.kind == PixelKind::Rgba || (baked && !glyph.under.rect().empty());
    });
    if (!colored.empty()) {
      Unpaint(set.glyphs, baked);
      warn(Concat("colour, which .fnt and .bff can; these keep only their shape: ", ListCharacters(colored)));
    }
  }
  if (!lacks(Trait::Layers)) return;
  for (LooseGlyph& glyph : set.glyphs) {
    if (!baked) glyph.under = {};
    FlattenLayers(glyph, set.info.outline_kind);
  }
  set.info.outline_kind = OutlineKind::NoOutline;
  set.info.outline = 0;
}

// Lets each letter stand in for its missing other case. A grid gets only the letters that its code page has.
Font WithBothCases(const Font& font, std::string_view language, const OutputOptions& output) {
  const CodePage page = GridOf(output, font.info().code_page).code_page;
  FontParts parts = font.parts();
  const auto share = [&](char32_t c, char32_t other) {
    const bool has_place = output.format().has(Trait::AnyCharacter) || page.FromUnicode(c);
    if (has_place && font.Find(c) == nullptr && font.Find(other) != nullptr)
      parts.characters.push_back({c, font.IdOf(other)});
  };
  for (const Character& character : font.characters()) {
    const char32_t c = character.code_point;
    // The pair must map both ways. The micro sign's capital, for example, belongs to the Greek letter mu.
    if (const char32_t other = OtherCaseOf(c, language); OtherCaseOf(other, language) == c) share(other, c);
  }
  // The final sigma and the dotless i share their capitals with other letters. Only a font with İ needs the dotless i.
  share(U'ς', U'Σ');
  if (font.Find(U'İ') != nullptr) share(U'ı', U'I');
  return ValueOrThrow(Font::Make(std::move(parts)));
}

// If the output lay in the input folder, the next run would take its pages for glyphs.
void RefuseOutputInInput(const ConvertCommand& command) {
  std::error_code absent;
  const std::filesystem::path home = std::filesystem::absolute(ToPath(command.output.path), absent).parent_path();
  if (!IsFolder(command.input.path) || !std::filesystem::equivalent(home, ToPath(command.input.path), absent)) return;
  throw UsageError(
      Concat(command.output.path, " would lie among the glyphs' pictures; give -o a name in another folder"));
}

Font LoadFor(const ConvertCommand& command, Report& report) {
  RefuseOutputInInput(command);
  Font font = LoadBitmapFont(command.input, report);
  if (command.both_cases) {
    font = WithBothCases(font, command.language, command.output);
    if (OtherCaseOf(U'i', command.language) == U'İ' && font.Find(U'I') != nullptr && font.Find(U'i') == nullptr) {
      report.warnings.push_back(
          Concat("the font has no i; in this language it is drawn as İ, so add İ (U+0130) to ", command.input.path));
    }
  }
  if (command.output.format().has(Trait::Fields) || font.info().distance_range == 0) return font;
  report.warnings.push_back(command.output.path +
                            " cannot hold a distance field; it gets the glyphs at their own size");
  FontParts parts = ValueOrThrow(ResolveDistanceField(font)).parts();
  // Rounding leaves a trace of ink under H, where a grid's reader would then put the baseline.
  const auto is_trace = [most = font.info().distance_range / 2 + 8](std::uint8_t value) { return value <= most; };
  for (std::size_t i = 0; i < parts.pages.size(); ++i) {
    if (!IsField(font.pages()[i].holds)) continue;
    Page& page = parts.pages[i];
    Image clean = Crop(page, page.bounds());
    std::ranges::replace_if(clean.pixels, is_trace, 0);
    page = std::move(clean);
  }
  return ValueOrThrow(Font::Make(std::move(parts)));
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
  const auto stays_dark = [](const LooseGlyph& g) { return g.fill.kind == InkKind::Colored || IsBlack(g.fill.image); };
  if (!std::ranges::all_of(set.glyphs, stays_dark)) return;
  for (LooseGlyph& glyph : set.glyphs) {
    if (IsBlack(glyph.fill.image)) glyph.fill = GlyphImage{AlphaOf(glyph.fill.image), glyph.fill.offset};
  }
}

// Returns whether most letters and digits take the text's colour. In such a font, the coloured glyphs are pictures.
bool HasPlainLettering(const GlyphSet& set) {
  int lead = 0;
  for (const auto& [c, id] : set.characters) {
    if (c < '0' || IsEmoji(c) || IsPrivateUse(c)) continue;
    lead += set.glyphs[id].fill.kind == InkKind::Colored ? -1 : 1;
  }
  return lead > 0;
}

// A bitmap font does not say which glyphs are smooth or are pictures, so this works that out for the effects. It also
// refuses the effects that cannot apply.
void PrepareForEffects(EffectOptions& effects, const Font& font, const ConvertCommand& command, GlyphSet& set) {
  const auto refuse = [&](const char* cause) { throw UsageError(command.input.path + cause); };
  const auto any_fill = [&](auto test) {
    return std::ranges::any_of(set.glyphs, [&](const LooseGlyph& glyph) { return test(glyph.fill); });
  };
  if (font.info().distance_range != 0) {
    refuse(
        " is a distance field, so convert cannot add effects. The game draws the outline, the shadow and the colour, "
        "with Style::outline_width, shadow_color and color. For --bold or --italic, bake the source font again");
  }
  if (font.has_outline()) refuse(" has an outline or a shadow already; give all effects at once, to its source");
  if (effects.colors_fill()) WhitenBlackArt(set);
  if (effects.colors_fill() &&
      !any_fill([](const GlyphLayer& fill) { return fill.image.width > 0 && fill.kind != InkKind::Colored; })) {
    refuse(
        " keeps its own colours, so --color, --gradient, --texture and --inner-shadow cannot apply; "
        "--in-channel alpha takes its shapes alone");
  }
  // A glyph with colours cannot share its pixels with a plain outline, so the outline becomes black.
  if (!effects.outlines.empty() && !effects.outlines[0].color &&
      any_fill([](const GlyphLayer& fill) { return fill.image.kind == PixelKind::Rgba; })) {
    effects.outlines[0].color = Color(0, 0, 0);
  }
  const bool smooth = any_fill([](const GlyphLayer& fill) { return EdgesOf(fill.image) == Edges::Soft; });
  const bool lettering = HasPlainLettering(set);
  for (LooseGlyph& glyph : set.glyphs) glyph.smooth = smooth;
  for (const auto& [c, id] : set.characters)
    set.glyphs[id].keeps_shape |= IsPicture(c, set.glyphs[id].fill.kind, lettering);
}

Font FixAndArrange(GlyphSet set, const Fixes& fixes, const OutputOptions& output, Report& report) {
  if (!KeepsFractions(output, set.field.has_value())) RefuseFractions(fixes);
  if (set.field && output.scale > 1) {
    throw UsageError("--scale cannot repeat the pixels of a distance field; give it to the bake, or leave it out");
  }
  set = WithFixes(std::move(set), fixes);
  if (!output.format().has(Trait::Grid)) return Arrange(Enlarge(std::move(set), output.scale), output, report);
  const Font font = Arrange(set, output, report);  // A grid is laid out at scale 1, so Arrange enlarges it itself.
  CheckFixesWereKept(fixes, set, font, output.scale);
  return font;
}

// Returns advice on what to do about a character that the input lacks.
std::string AdviseOnGap(const ConvertCommand& command, const Font& input, char32_t c) {
  const char32_t other = OtherCaseOf(c, command.language);
  const bool is_pair = other != c && OtherCaseOf(other, command.language) == c;
  if (is_pair && !command.both_cases && input.Find(other) != nullptr) return "give --both-cases, or --allow-missing";
  if (!IsFolder(command.input.path)) return "give --allow-missing to go without";
  const bool capital_serves = is_pair && command.both_cases && UpperCaseOf(c) != c;
  return Concat("draw ", PictureNameOf(capital_serves ? other : c), " in that folder, or give --allow-missing");
}

void CheckText(const ConvertCommand& command, const UsedCharacters& text, const Font& input, const Font& converted,
               Report& report) {
  text.ReportFiles(report);
  std::vector<char32_t> missing = text.characters();
  std::erase_if(missing, [&](char32_t c) { return converted.Find(c) != nullptr || !NeedsGlyph(c); });
  if (command.allow_missing) {
    if (!missing.empty()) report.notes.push_back("missing: " + text.ListWithPlaces(missing));
    return NoteAllowedGaps(missing, report);
  }
  std::vector<char32_t> lacked, unheld;
  for (const char32_t c : missing) (input.Find(c) == nullptr ? lacked : unheld).push_back(c);
  const std::string lacks = command.input.path + " lacks ", cannot_hold = command.output.path + " cannot hold ";
  lacked = text.WarnOfDoubtful(lacked, lacks, report);
  if (!lacked.empty()) {
    throw Failure(Concat(lacks, text.ListWithPlaces(lacked), "; ", AdviseOnGap(command, input, lacked[0])));
  }
  unheld = text.WarnOfDoubtful(unheld, cannot_hold, report);
  if (unheld.empty()) return;
  throw Failure(Concat(cannot_hold, text.ListWithPlaces(unheld), "; write a .fbf, or give --allow-missing"));
}

// Throws if the converted font would draw text wrongly, now that it has lost the input's shaping tables.
void CheckLostShaping(const ConvertCommand& command, const UsedCharacters& text, const Font& input,
                      const Font& converted, Report& report) {
  const std::string cause = Concat(command.output.path, " cannot hold the shaping tables of ", command.input.path);
  constexpr const char* kLastRemedy = "or give --unshaped if the game shapes the text itself";

  std::vector<RunToShape> runs = FindRunsToShape(converted, text);
  WarnOfDoubtfulRuns(runs, text, report);
  if (!runs.empty()) {
    throw Failure(
        Concat(cause, ", and the text needs them: ", DescribeRuns(runs, text), "; write a .fbf, ", kLastRemedy));
  }

  // The text has passed, but the game may use any other character in a way that needs shaping.
  const std::vector<char32_t> judged = text.WithStandInsAndCases();
  const auto is_unjudged_emoji = [&](char32_t c) { return IsEmoji(c) && !Contains(judged, c); };
  const bool has_emoji = std::ranges::any_of(converted.characters(), is_unjudged_emoji, &Character::code_point);
  std::vector<char32_t> at_risk;
  for (const char32_t c : input.parts().shaped_characters) {
    // An emoji's joiner has no glyph, so the emoji that it joins count for it.
    const bool is_kept = input.Find(c) == nullptr ? has_emoji : converted.Find(c) != nullptr;
    if (is_kept && !Contains(judged, c)) at_risk.push_back(c);
  }
  if (at_risk.empty()) return;
  throw Failure(Concat(cause, ", so these characters would be drawn wrongly: ", ListCharacters(at_risk, 12),
                       "; write a .fbf, choose the characters to keep with --chars-from or --chars, ", kLastRemedy));
}

}  // namespace

OutputOptions OutputOf(const ConvertCommand& command) {
  if (command.output.path.empty()) {
    throw UsageError("convert needs -o OUT, whose name ends in " + ListExtensions(Trait::Any));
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
  EffectOptions effects = EffectsFor(output, command.effects, report);
  const UsedCharacters text(command.chars_from, command.language);
  const Font font = LoadFor(command, report);
  GlyphSet glyphs = Unpack(font);
  if (!command.kerning) glyphs.kerning.clear();
  KeepFieldChannels(command.fields, command.input.path, glyphs);
  KeepChosen(command, text, font, glyphs, report);
  const bool loses_shaping = !output.format().has(Trait::Shaping) && !glyphs.shaped_characters.empty();
  if (loses_shaping || command.unshaped) RemoveShaping(glyphs);
  ReduceFor(output, glyphs, report);
  if (effects.any()) PrepareForEffects(effects, font, command, glyphs);
  ApplyEffectsWithShaping(effects, ChannelsOf(output), output.workers, glyphs);
  ReviewEffects(effects, glyphs, report);
  const auto is_unused = [&](char32_t c) {
    return !command.chars_from.empty() && font.Find(c) != nullptr && glyphs.Find(c) == nullptr;
  };
  const Fixes fixes = WithoutIdleFixes(command.fixes, is_unused, report);
  const Font converted = FixAndArrange(std::move(glyphs), fixes, output, report);
  CheckText(command, text, font, converted, report);
  if (loses_shaping && !command.unshaped) CheckLostShaping(command, text, font, converted, report);

  std::vector<std::string> inputs = font.info().files;
  inputs.insert(inputs.end(), command.chars_from.begin(), command.chars_from.end());
  if (effects.texture) inputs.push_back(effects.texture->path);
  PlanOutput(converted, output, std::move(inputs), outcome);
  return outcome;
}

}  // namespace fontbake::tool
