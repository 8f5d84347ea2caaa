#include "commands/font_output.hpp"

#include "base/strings.hpp"
#include "commands/describe.hpp"
#include "effects/texture.hpp"
#include "files/font_files.hpp"

namespace fontbake::tool {

Channels ChannelsOf(const OutputOptions& output) {
  return output.format().has(Trait::Color) ? Channels::Rgba : Channels::Coverage;
}

bool KeepsFractions(const OutputOptions& output, bool is_field) {
  return output.format().has(Trait::Fractions) && (is_field || !output.format().has(Trait::PageFiles));
}

EffectOptions EffectsFor(const OutputOptions& output, EffectOptions effects, Report& report) {
  const Format& format = output.format();
  CheckEffects(effects, ChannelsOf(output));
  if (effects.texture) effects.texture = ReadTexture(effects.texture->path);
  effects.starts_at_pen = format.has(Trait::LeftAligned);
  effects.drawn_in_layers = format.has(Trait::MixedPages);
  if (effects.outlines.empty() || format.has(Trait::Layers)) return effects;
  if (format.has(Trait::Color)) {
    // Without a layer of its own, an outline cannot get its colour from the game.
    effects.outlines[0].color = effects.outlines[0].color.value_or(Color(0, 0, 0));
  } else {
    report.notes.emplace_back("outline: hollow, since this grid has one channel; a " + ListExtensions(Trait::Layers) +
                              " holds a filled one");
  }
  return effects;
}

void PlanOutput(const Font& font, const OutputOptions& output, std::vector<std::string> inputs, Outcome& outcome) {
  if (output.scale > 1) {
    const std::optional<GridShape>& grid = font.info().grid;
    const std::string result = grid ? Concat("cells of ", grid->cell) : Concat("lines of ", font.line_height(), " px");
    outcome.report.notes.push_back(Concat("scale: ", output.scale, ", which makes ", result));
  }
  if (const std::string field = DescribeField(font); !field.empty()) outcome.report.notes.push_back("field: " + field);
  outcome.changes = PlanFontFiles(font, output, std::move(inputs), outcome.report);
  AddBuildFiles(font, output, outcome.changes);
  outcome.font_path = output.path;
  if (!output.format().has(Trait::CodePageName)) outcome.font_options.code_page = font.info().code_page;
  if (output.format().has(Trait::WidthsFile)) outcome.font_options.align = output.align;
}

std::vector<MemoryFile> FilesOf(const Outcome& outcome) {
  std::vector<MemoryFile> files;
  for (const PlannedFile& file : outcome.changes.files) {
    const auto place = file.path == outcome.font_path ? files.begin() : files.end();
    files.insert(place, {file.path.c_str(), file.bytes.data(), file.bytes.size()});
  }
  return files;
}

Font LoadOutput(const Outcome& outcome) {
  const std::vector<MemoryFile> files = FilesOf(outcome);
  return ValueOrThrow(LoadFontFromMemory(files.data(), files.size(), outcome.font_options));
}

}  // namespace fontbake::tool
