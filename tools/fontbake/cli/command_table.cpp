#include "cli/command_table.hpp"

#include <memory>

#include "cli/effect_options.hpp"
#include "cli/option_tables.hpp"
#include "cli/sheet_options.hpp"

namespace fontbake::tool {
namespace {

void BindAll(OutputOptions& output, std::vector<BoundOption>& bound) {
  Bind(OutputTable(), output, bound);
  Bind(GridTable(), output, bound);
  Bind(BmFontTable(), output, bound);
  Bind(DepfileTable(), output.depfile, bound);
}

void BindAll(BitmapInput& input, std::vector<BoundOption>& bound) {
  Bind(BitmapInputTable(), input.sheet.load, bound);
  Bind(SheetTable(), input.sheet, bound);
}

void BindAll(BakeCommand& command, std::vector<BoundOption>& bound) {
  Bind(BakeTable(), command, bound);
  Bind(GlyphTable(), command.bake, bound);
  Bind(RasterTable(), command.bake.raster, bound);
  Bind(EffectTable(), command.bake.effects, bound);
  BindAll(command.output, bound);
}

void BindAll(ConvertCommand& command, std::vector<BoundOption>& bound) {
  Bind(ConvertTable(), command, bound);
  Bind(EffectTable(), command.effects, bound);
  BindAll(command.input, bound);
  BindAll(command.output, bound);
}

void BindAll(PreviewCommand& command, std::vector<BoundOption>& bound) {
  Bind(PreviewTable(), command, bound);
  BindAll(command.input, bound);
}

void BindAll(InspectCommand& command, std::vector<BoundOption>& bound) {
  Bind(InspectTable(), command, bound);
  BindAll(command.input, bound);
}

void BindAll(BuildCommand& command, std::vector<BoundOption>& bound) {
  Bind(BuildTable(), command, bound);
  Bind(DepfileTable(), command.build.depfile, bound);
}

void BindAll(GenerateCommand& command, std::vector<BoundOption>& bound) { Bind(GenerateTable(), command, bound); }

void RejectInapplicable(const std::vector<BoundOption>& options, const OutputOptions& output) {
  for (const BoundOption& option : options) {
    if (option.given && !option.AppliesTo(output)) option.RefuseFor(output);
  }
  output.depfile.Check();
}

template <class Options>
Job MakeJob() {
  const auto command = std::make_shared<Options>();
  Job job;
  BindAll(*command, job.options);
  if constexpr (requires { OutputOf(*command); }) job.output = &command->output;
  job.run = [command]([[maybe_unused]] const std::vector<BoundOption>& options) {
    if constexpr (requires { OutputOf(*command); }) RejectInapplicable(options, OutputOf(*command));
    return Run(*command);
  };
  return job;
}

constexpr Command kCommands[] = {
    {"bake", "Turn a font into a bitmap font: a grid of 16 x 16 cells, or a packed BMFont",
     "  fontbake Serif.ttf                                  Serif.bmp (256x256) and Serif.dat\n"
     "  fontbake Serif.ttf --size 24 -o art/title.png       24 px, with real alpha\n"
     "  fontbake Mono.ttf --fixed --no-smoothing            crisp, at a fixed pitch\n"
     "  fontbake Serif.ttf --chars 32-126                   ASCII alone, which fits larger\n"
     "  fontbake Serif.ttf --codepage cp1251                Cyrillic\n"
     "  fontbake Serif.ttf --preset gskit                   for gsKit's own font loader\n"
     "  fontbake Serif.ttf --size 24 -o ui.fnt              a kerned BMFont, with ui_0.png\n"
     "  fontbake Serif.ttf --size 48 -o title.fnt --outline 2:401000 --shadow 2,3,2 --gradient FFF080,FF6000\n"
     "  fontbake Serif.ttf --size 24 -o ui.fnt --fallback CJK.otf --chars-from en.po ja.po\n",
     MakeJob<BakeCommand>},
    {"convert", "Turn a bitmap font or a drawn sheet into another format",
     "  fontbake convert hud.bmp -o hud.fnt                 a classic pair as a BMFont\n"
     "  fontbake convert ui.fnt -o ui-ru.bmp --codepage cp1251\n"
     "  fontbake convert ui.fnt -o web/ui.fnt --fnt json    another encoding\n"
     "  fontbake convert ui.fnt -o menu.fnt --chars-from menu.txt\n"
     "  fontbake convert sheet.png -o hud.fnt --in-cell 8x12 --in-first 32\n"
     "  fontbake convert sheet.bmp -o hud.fnt --in-row 11x12:A..Z --in-row 11x17:a..z\n",
     MakeJob<ConvertCommand>},
    {"preview", "Draw a baked font into a PNG, with the runtime that a game uses",
     "  fontbake preview hud.bmp                            a specimen, in hud.preview.png\n"
     "  fontbake preview hud.bmp --text \"Game over\" --color FF4040 -o over.png\n"
     "  fontbake preview sheet.png --in-widths ink          a sheet that has no widths\n",
     MakeJob<PreviewCommand>},
    {"inspect", "Say what is in a source font or a baked one",
     "  fontbake inspect Family.ttc                         its faces and their characters\n"
     "  fontbake inspect hud.bmp --json                     every glyph's metrics\n"
     "  fontbake inspect ui.fnt --chars-from ja.po ru.po    fails if the font lacks a character\n",
     MakeJob<InspectCommand>},
    {"build", "Bake and convert all the fonts of a manifest, skipping those that are up to date",
     "  fontbake build fonts.json\n"
     "  fontbake build fonts.json --check                   fails if an output is stale\n"
     "  fontbake build fonts.json --watch                   again on every save, with previews\n",
     MakeJob<BuildCommand>},
    {"generate", "Print the man page, the bash completion, or a manifest's JSON Schema",
     "  fontbake generate schema > fontbake.schema.json     for an editor to complete manifests\n"
     "  source <(fontbake generate bash)                    completion in this shell\n",
     MakeJob<GenerateCommand>},
};

}  // namespace

std::span<const Command> AllCommands() { return kCommands; }

const Command* FindCommand(std::string_view name) {
  for (const Command& command : kCommands) {
    if (name == command.name) return &command;
  }
  return nullptr;
}

}  // namespace fontbake::tool
