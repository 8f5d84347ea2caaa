#include "cli/option_tables.hpp"

#include <fontbake/limits.hpp>

#include "cli/values.hpp"
#include "commands/gskit_preset.hpp"

namespace fontbake::tool {
namespace {

using Takes = ValueType;

ValueType AlignChoice() { return Takes::Choice({"center", "left"}); }
CellAlign PickAlign(const Value& value) { return value.Pick({CellAlign::Center, CellAlign::Left}); }

void SetWidthSource(LoadOptions& options, const Value& value) {
  if (value.text == "ink" || value.text == "none") {
    options.widths = WidthSource::Ink;
  } else if (value.text == "fixed") {
    options.widths = WidthSource::Fixed;
  } else {
    options.widths_path = value.text;
  }
}

}  // namespace

// A row is its spec, then what it does. The formatter would run them together.
// clang-format off

const OptionTable<BakeCommand>& BakeTable() {
  static const OptionTable<BakeCommand> table{"Options", {
      {{"font", Takes::InputPath("FONT"), "A TTF, OTF, TTC, WOFF, BDF, PCF or FON file", Occurrence::Operand},
       [](auto& o, auto& v) { o.bake.font = v.text; }},
      {{"output", Takes::OutputPath("OUT"), "A .bmp, .png or .tga (default: FONT's name as .bmp, here)",
        Occurrence::Optional, 'o'},
       [](auto& o, auto& v) { o.output.path = v.text; }},
      {{"preset", Takes::Choice({"gskit"}), "Bake what this library's own font loader reads"},
       [](auto& o, auto&) { SetGsKitPreset(o); }},
      {{"strict", Takes::Flag(), "Treat warnings as errors, and write nothing then"},
       [](auto& o, auto&) { o.strict = true; }},
  }};
  return table;
}

const OptionTable<BakeOptions>& GlyphTable() {
  static const OptionTable<BakeOptions> table{"Glyphs", {
      {{"size", Takes::Integer("PX", 1, kMaxGlyphSide), "Em size in pixels (default: the largest that fits the cell)"},
       [](auto& o, auto& v) { o.size = v.integer(); }},
      {{"chars", Takes::Text("SET"), "Such as 32-126,U+20AC,latin1 (default: the code page's)",
        Occurrence::Repeatable},
       [](auto& o, auto& v) { o.chars.push_back(v.text); }},
      {{"fixed", Takes::Flag(), "Fixed pitch: the widest ASCII advance for all"},
       [](auto& o, auto&) { o.fixed = true; }},
  }};
  return table;
}

const OptionTable<RasterOptions>& RasterTable() {
  static const OptionTable<RasterOptions> table{"Rendering", {
      {{"face", Takes::Text("INDEX|NAME"), "Which face of a collection; `fontbake inspect` lists them"},
       [](auto& o, auto& v) { o.face = v.text; }},
      {{"hinting", Takes::Choice({"none", "light", "full", "auto"}), "How outlines snap to pixels (default: light)"},
       [](auto& o, auto& v) { o.hinting = v.Pick({Hinting::None, Hinting::Light, Hinting::Full, Hinting::Auto}); }},
      {{"no-smoothing", Takes::Flag(), "Every pixel fully on or off"},
       [](auto& o, auto&) { o.smoothing = false; }},
      {{"strikes", Takes::Flag(), "Use an outline font's embedded bitmaps, where it has them"},
       [](auto& o, auto&) { o.strikes = true; }},
  }};
  return table;
}

const OptionTable<GridOptions>& GridTable() {
  static const OptionTable<GridOptions> table{"Grid", {
      {{"cell", Takes::Text("WxH"), "Cell size (default: 16x16, or with --size the smallest that fits)"},
       [](auto& o, auto& v) { o.cell = ParseSize(v.text, kMaxGlyphSide); }},
      {{"align", AlignChoice(), "Where a glyph sits in its cell (default: center)"},
       [](auto& o, auto& v) { o.align = PickAlign(v); }},
      {{"codepage", Takes::Text("NAME"), "What the 256 cells mean: cp1252 (default), cp1251, cp437, ..."},
       [](auto& o, auto& v) { o.code_page = ParseCodePage(v.text); }},
      {{"padding", Takes::Integer("PX", 0, 255), "A blank border round each glyph"},
       [](auto& o, auto& v) { o.padding = v.integer(); }},
      {{"pot", Takes::Flag(), "Make the image's sides powers of two"},
       [](auto& o, auto&) { o.power_of_two = true; }},
  }};
  return table;
}

const OptionTable<GridOutput>& GridOutputTable() {
  static const OptionTable<GridOutput> table{"Files", {
      {{"widths", Takes::Choice({"byte", "word", "ini"}), "A .dat of 256 bytes (default) or 256 words, or an .ini"},
       [](auto& o, auto& v) { o.widths = v.Pick({WidthFormat::Byte, WidthFormat::Word, WidthFormat::Ini}); }},
      {{"depth", Takes::Choice({"8", "24", "32"}), "Bits a pixel of a BMP (default: 8)"},
       [](auto& o, auto& v) { o.depth = v.Pick({BmpDepth::Bits8, BmpDepth::Bits24, BmpDepth::Bits32}); }},
      {{"force", Takes::Flag(), "Replace a .dat or .ini that another atlas or program uses"},
       [](auto& o, auto&) { o.force = true; }},
  }};
  return table;
}

const OptionTable<PreviewCommand>& PreviewTable() {
  static const OptionTable<PreviewCommand> table{"Options", {
      {{"font", Takes::InputPath("FONT"), "A baked font", Occurrence::Operand},
       [](auto& o, auto& v) { o.font = v.text; }},
      {{"output", Takes::OutputPath("PNG"), "The picture (default: FONT's name as .preview.png, here)",
        Occurrence::Optional, 'o'},
       [](auto& o, auto& v) { o.output = v.text; }},
      {{"text", Takes::Text("TEXT"), "Draw this at 1:1, in place of a specimen"},
       [](auto& o, auto& v) { o.text = v.text; }},
      {{"color", Takes::Text("RRGGBB"), "The text's colour (default: FFFFFF)"},
       [](auto& o, auto& v) { o.colors.text = ParseColor(v.text); }},
      {{"background", Takes::Text("RRGGBB"), "The colour behind it (default: 000000)"},
       [](auto& o, auto& v) { o.colors.ground = ParseColor(v.text); }},
  }};
  return table;
}

const OptionTable<InspectCommand>& InspectTable() {
  static const OptionTable<InspectCommand> table{"Options", {
      {{"font", Takes::InputPath("FONT"), "A source font or a baked one", Occurrence::Operand},
       [](auto& o, auto& v) { o.font = v.text; }},
      {{"json", Takes::Flag(), "Answer in JSON, with every glyph's metrics for a baked font"},
       [](auto& o, auto&) { o.json = true; }},
  }};
  return table;
}

const OptionTable<LoadOptions>& BitmapInputTable() {
  static const OptionTable<LoadOptions> table{"What a bitmap font's files do not record", {
      {{"in-codepage", Takes::Text("NAME"), "What its cells mean (default: as its .ini says, or cp1252)"},
       [](auto& o, auto& v) { o.code_page = ParseCodePage(v.text); }},
      {{"in-align", AlignChoice(), "Where a glyph sits in its cell (default: found from the ink)"},
       [](auto& o, auto& v) { o.align = PickAlign(v); }},
      {{"in-channel", Takes::Choice({"red", "green", "blue", "alpha", "black-on-white"}),
        "Where the ink is (default: found from the image)"},
       [](auto& o, auto& v) {
         using enum InkChannel;
         o.channel = v.Pick({Red, Green, Blue, Alpha, BlackOnWhite});
       }},
      {{"in-widths", Takes::InputPath("FILE|ink|fixed"), "A .dat or .ini; or measure the ink; or the cell's width"},
       SetWidthSource},
  }};
  return table;
}

// clang-format on

}  // namespace fontbake::tool
