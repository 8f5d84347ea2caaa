#include "cli/command_table.hpp"

#include <memory>

#include "cli/option_tables.hpp"

namespace fontbake::tool {
namespace {

void BindAll(BakeCommand& command, std::vector<BoundOption>& bound) {
  Bind(BakeTable(), command, bound);
  Bind(GlyphTable(), command.bake, bound);
  Bind(RasterTable(), command.bake.raster, bound);
  Bind(GridTable(), command.bake.grid, bound);
  Bind(GridOutputTable(), command.output, bound);
}

void BindAll(PreviewCommand& command, std::vector<BoundOption>& bound) {
  Bind(PreviewTable(), command, bound);
  Bind(BitmapInputTable(), command.load, bound);
}

void BindAll(InspectCommand& command, std::vector<BoundOption>& bound) {
  Bind(InspectTable(), command, bound);
  Bind(BitmapInputTable(), command.load, bound);
}

template <class Options>
Job MakeJob() {
  const auto options = std::make_shared<Options>();
  Job job{{}, [options] { return Run(*options); }};
  BindAll(*options, job.options);
  return job;
}

constexpr Command kCommands[] = {
    {"bake", "Turn a font into a bitmap font: an image of 16 x 16 cells, and their widths",
     "  fontbake Serif.ttf                                  Serif.bmp (256x256) and Serif.dat\n"
     "  fontbake Serif.ttf --size 24 -o art/title.png       24 px, with real alpha\n"
     "  fontbake Mono.ttf --fixed --no-smoothing            crisp, at a fixed pitch\n"
     "  fontbake Serif.ttf --chars 32-126                   ASCII alone, which fits larger\n"
     "  fontbake Serif.ttf --codepage cp1251                Cyrillic\n"
     "  fontbake Serif.ttf --preset gskit                   for gsKit's own font loader\n",
     MakeJob<BakeCommand>},
    {"preview", "Draw a baked font into a PNG, with the runtime that a game uses",
     "  fontbake preview hud.bmp                            a specimen, in hud.preview.png\n"
     "  fontbake preview hud.bmp --text \"Game over\" --color FF4040 -o over.png\n"
     "  fontbake preview sheet.png --in-widths ink          a sheet that has no widths\n",
     MakeJob<PreviewCommand>},
    {"inspect", "Say what is in a source font or a baked one",
     "  fontbake inspect Family.ttc                         its faces and their characters\n"
     "  fontbake inspect hud.bmp --json                     every glyph's metrics\n",
     MakeJob<InspectCommand>},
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
