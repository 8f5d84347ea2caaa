#include "commands/bake_command.hpp"

#include <algorithm>

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "commands/font_output.hpp"
#include "commands/gskit_preset.hpp"
#include "files/font_files.hpp"
#include "sources/outline/fallback.hpp"
#include "sources/outline/font_file.hpp"
#include "sources/outline/type1_kerning.hpp"

namespace fontbake::tool {
namespace {

std::vector<std::string> InputsOf(const BakeOptions& bake) {
  std::vector<std::string> fonts{bake.font}, inputs;
  std::ranges::transform(bake.fallbacks, std::back_inserter(fonts), FallbackFile);
  for (const std::string& font : fonts) {
    inputs.push_back(font);
    if (const std::optional<std::string> metrics = FindMetricsFile(font)) inputs.push_back(*metrics);
  }
  inputs.insert(inputs.end(), bake.chars_from.begin(), bake.chars_from.end());
  for (std::string& icon : IconPaths(bake)) inputs.push_back(std::move(icon));
  if (bake.effects.texture) inputs.push_back(bake.effects.texture->path);
  return inputs;
}

void ChooseField(const std::set<PageKind>& fields, BakeOptions& bake) {
  if (fields.empty()) return;
  if (fields.size() > 1) {
    throw UsageError("--sdf, --msdf and --mtsdf are different kinds of distance field; give only one of them");
  }
  bake.field = *fields.begin();
  if (bake.distance_range == 0) bake.distance_range = kUsualDistanceRange;
}

void CheckDistanceField(const EffectOptions& effects) {
  const auto refuse = [](bool given, const char* option, const char* advice) {
    if (given) throw UsageError(Concat(option, " cannot apply to a distance field; leave it out", advice));
  };
  refuse(!effects.outlines.empty(), "--outline", ". The game draws the outline, with Style::outline_width");
  refuse(effects.shadow.has_value(), "--shadow", ". The game draws the shadow, with Style::shadow_color");
  refuse(effects.glow.has_value(), "--glow", ". The game's own shader can draw a glow from an --mtsdf field");
  refuse(effects.color.has_value(), "--color", ". The game gives the colour, with Style::color");
  refuse(!effects.gradient.empty(), "--gradient", ". The game's own shader can draw a gradient");
  refuse(effects.texture.has_value(), "--texture", ". The game's own shader can draw a texture");
  refuse(!effects.inner_shadows.empty(), "--inner-shadow", ". The game's own shader can draw an inner shadow");
  refuse(effects.gamma != 1, "--gamma", ". For heavier letters, give --bold");
}

Font BakeFor(const OutputOptions& output, const BakeOptions& bake, Report& report) {
  // A grid's size and its cell depend on each other, so it is arranged as it is baked.
  if (output.format().has(Trait::Grid)) return BakeGrid(bake, report);
  if (!bake.size) throw UsageError(output.path + ": give --size, the size of the letters in pixels, such as --size 24");
  return Arrange(BakeGlyphs(bake, report), output, report);
}

}  // namespace

std::vector<std::string> PossibleBakeInputs(std::span<const std::string> arguments) {
  std::vector<std::string> inputs;
  for (const std::string& argument : arguments) {
    inputs.push_back(FallbackFile(argument));
    std::ranges::move(PossibleMetricsFiles(inputs.back()), std::back_inserter(inputs));
  }
  return inputs;
}

OutputOptions OutputOf(const BakeCommand& command) {
  OutputOptions output = command.output;
  if (output.path.empty()) output.path = Stem(command.bake.font) + ".bmp";
  return output;
}

Outcome Run(const BakeCommand& command) {
  if (const std::string& font = command.bake.font; IsFolder(font)) {
    throw Failure(Concat(font, " is a folder; give a font file in it. If it has a picture for each glyph, run ",
                         "`fontbake convert ", font, " -o NAME.fnt`"));
  }
  const OutputOptions output = OutputOf(command);
  BakeOptions bake = command.bake;
  bake.grid = GridOf(output);
  bake.pack = output.pack;
  bake.scale = output.scale;
  bake.holds_shaping = output.format().has(Trait::Shaping);
  bake.holds_mixed_pages = output.format().has(Trait::MixedPages);
  bake.holds_fractions = output.format().has(Trait::Fractions);
  bake.workers = output.workers;
  if (command.for_gskit) CheckGsKitPreset(output);
  ChooseField(command.fields, bake);
  if (bake.distance_range != 0) CheckDistanceField(bake.effects);
  if (!KeepsFractions(output, bake.distance_range != 0)) RefuseFractions(bake.fixes);
  if (bake.allow_missing && bake.chars_from.empty())
    throw UsageError("--allow-missing cannot apply without --chars-from");
  if (bake.effects.gamma != 1 && !bake.raster.smoothing) {
    throw UsageError("--gamma cannot apply with --no-smoothing, which leaves no soft edges; leave one of them out");
  }

  Outcome outcome;
  bake.channels = ChannelsOf(output);
  bake.effects = EffectsFor(output, bake.effects, outcome.report);
  try {
    const Font font = command.for_gskit ? BakeForGsKit(bake, outcome.report) : BakeFor(output, bake, outcome.report);
    PlanOutput(font, output, InputsOf(bake), outcome);
  } catch (const NotAFont&) {
    if (FindFormat(bake.font) == nullptr) throw;
    throw Failure(Concat(bake.font, ": not a font to bake from; for a baked font or a drawn sheet, use ",
                         "`fontbake preview` or `fontbake convert`"));
  }
  return outcome;
}

}  // namespace fontbake::tool
