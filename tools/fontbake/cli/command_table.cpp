#include "cli/command_table.hpp"

#include "cli/generated.hpp"
#include "commands/options/option_tables.hpp"
#include "manifest/build_command.hpp"
#include "manifest/keys.hpp"

namespace fontbake::tool {
namespace {

using Takes = ValueType;

const OptionSpec& QuietSpec() {
  static const OptionSpec spec{"quiet", Takes::Flag(), "Print only warnings and errors", Occurrence::Optional, 'q'};
  return spec;
}

// Adapts a job to the command line, which has --quiet. The job loses "sample", which only a manifest can use.
template <auto kMakeJob>
Job AtShell() {
  Job job = kMakeJob();
  std::erase_if(job.options, [](const BoundOption& option) { return std::string_view(option.spec->name) == "sample"; });
  const auto quiet = std::make_shared<bool>();
  job.options.push_back({&QuietSpec(), "Messages", [quiet](const Value&) { *quiet = true; }, Trait::Any});
  job.run = [quiet, run = std::move(job.run)](const std::vector<BoundOption>& options) {
    Outcome outcome = run(options);
    outcome.quiet = *quiet;
    return outcome;
  };
  return job;
}

// clang-format off

const OptionTable<BuildCommand>& BuildTable() {
  static const OptionTable<BuildCommand> table{"Options", {
      {{"manifest", Takes::InputPath("MANIFEST"),
        "A JSON file with a list of fonts: {\"fonts\": [...]}. The keys of each font are the options of bake or "
        "convert",
        Occurrence::Operand},
       [](auto& o, auto& v) { o.build.manifest = v.text; }},
      {{"check", Takes::Flag(),
        "Write nothing. Fail if an output is out of date, missing, or no longer in the manifest"},
       [](auto& o, auto&) { o.build.check = true; }},
      {{"watch", Takes::Flag(),
        "Keep running, and build again whenever an input file is saved. This turns on --previews"},
       [](auto& o, auto&) { o.watch = true; }},
      {{"previews", Takes::Flag(), "Also draw a preview beside each font, as NAME.preview.png"},
       [](auto& o, auto&) { o.build.previews = true; }},
      {{"json", Takes::Flag(), "Print a report in JSON on standard output"},
       [](auto& o, auto&) { o.json = true; }},
      {QuietSpec(),
       [](auto& o, auto&) { o.quiet = true; }},
      {{"verbose", Takes::Flag(), "Print each font's files and notes. Also list the fonts that are up to date",
        Occurrence::Optional, 'v'},
       [](auto& o, auto&) { o.verbose = true; }},
      {{"record", Takes::OutputPath("FILE"),
        "The file that records which fonts are up to date (default: .MANIFEST.fontbake, beside the manifest)"},
       [](auto& o, auto& v) { o.build.record = v.text; }},
      {{"jobs", Takes::Integer("N", 1, 256), "How many fonts to build at the same time (default: one for each core)"},
       [](auto& o, auto& v) { o.build.workers = Workers(v.integer()); }},
  }};
  return table;
}

const OptionTable<GenerateCommand>& GenerateTable() {
  static const OptionTable<GenerateCommand> table{"Options", {
      {{"file", {ValueKind::Choice, "WHAT", 0, 0, {"man", "bash", "schema"}}, "What to print: man, bash or schema",
        Occurrence::Operand},
       [](auto& o, auto& v) { o.make = v.Pick({ManPage, BashCompletion, ManifestSchema}); }},
  }};
  return table;
}

// clang-format on

void BindBuild(BuildCommand& command, std::vector<BoundOption>& bound) {
  Bind(BuildTable(), command, bound);
  Bind(PermissionTable(), command.build.permission, bound);
  Bind(DepfileTable(), command.build.depfile, bound);
}

void BindGenerate(GenerateCommand& command, std::vector<BoundOption>& bound) { Bind(GenerateTable(), command, bound); }

constexpr Command kCommands[] = {
    {"bake", "Turn a TTF or another source font into a bitmap font",
     "  fontbake Serif.ttf                                  Serif.bmp (256x256) and Serif.dat\n"
     "  fontbake Serif.ttf --size 24 -o art/title.png       24 px, on a transparent background\n"
     "  fontbake Mono.ttf --fixed --no-smoothing            monospaced, with hard edges\n"
     "  fontbake Serif.ttf --chars 32-126                   only ASCII, so the letters can be larger\n"
     "  fontbake Serif.ttf --codepage cp1251                Cyrillic\n"
     "  fontbake Serif.ttf --preset gskit                   for gsKit's own font loader\n"
     "  fontbake Serif.ttf --size 24 -o ui.fnt              a BMFont with kerning, and its atlas ui_0.png\n"
     "  fontbake Serif.ttf --size 24 -o ui.fbf              one file, for games that use fontbake's runtime\n"
     "  fontbake Serif.ttf --size 32 -o ui.fbf --msdf       a distance field, which a shader draws at any size\n"
     "  fontbake Serif.ttf --size 48 -o title.fnt --outline 2:401000 --shadow 2,3,2 --gradient FFF080,FF6000\n"
     "  fontbake Serif.ttf --size 24 -o ui.fnt --fallback CJK.otf --chars-from en.po ja.po\n"
     "  fontbake Sans.ttf --size 24 -o ui.fbf --fallback Arabic.ttf --chars-from ar.po\n",
     AtShell<MakeBakeJob>},
    {"convert", "Turn a bitmap font or a drawn sheet into another format",
     "  fontbake convert hud.bmp -o hud.fnt                 hud.bmp and hud.dat as a BMFont\n"
     "  fontbake convert ui.fnt -o ui-ru.bmp --codepage cp1251\n"
     "  fontbake convert ui.fnt -o web/ui.fnt --fnt json    another encoding\n"
     "  fontbake convert ui.fnt -o menu.fnt --chars-from menu.txt\n"
     "  fontbake convert sheet.png -o hud.fnt --in-cell 8x12 --in-first 32\n"
     "  fontbake convert sheet.bmp -o hud.fnt --in-row 11x12:A..Z --in-row 11x17:a..z\n",
     AtShell<MakeConvertJob>},
    {"preview", "Draw text with a baked font into a PNG, as a game would draw it",
     "  fontbake preview hud.bmp                            sample lines, in hud.preview.png\n"
     "  fontbake preview hud.bmp --text \"Game over\" --color FF4040 -o over.png\n"
     "  fontbake preview ui.fnt --text-from story.txt --wrap 320 --background transparent\n"
     "  fontbake preview title.fnt --one-pass               as other engines draw it\n"
     "  fontbake preview sheet.png --in-widths ink          a sheet that has no widths\n",
     AtShell<MakePreviewJob>},
    {"inspect", "Show what is in a source font or a baked font",
     "  fontbake inspect Family.ttc                         its faces and their characters\n"
     "  fontbake inspect hud.bmp --json                     each glyph's metrics\n"
     "  fontbake inspect ui.fnt --json                      each glyph's metrics, and each kerning pair\n"
     "  fontbake inspect ui.fnt --chars-from ja.po ru.po    fails if the font lacks a character\n",
     MakeInspectJob},
    {"build", "Make all the fonts that a manifest lists, and skip those that are up to date",
     "  fontbake build fonts.json\n"
     "  fontbake build fonts.json --check                   fails if an output is out of date\n"
     "  fontbake build fonts.json --watch                   builds again on each save, with previews\n",
     [] { return MakeJob<BuildCommand>(BindBuild); }},
    {"generate", "Print the man page, the bash completion, or a manifest's JSON Schema",
     "  fontbake generate schema > fontbake.schema.json     lets an editor complete a manifest's keys\n"
     "  source <(fontbake generate bash)                    turns on completion in this shell\n",
     [] { return MakeJob<GenerateCommand>(BindGenerate); }},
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
