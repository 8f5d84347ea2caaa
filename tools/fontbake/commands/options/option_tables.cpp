#include "commands/options/option_tables.hpp"

#include <fontbake/limits.hpp>

#include "base/strings.hpp"
#include "commands/gskit_preset.hpp"
#include "commands/options/values.hpp"

namespace fontbake::tool {
namespace {

using Takes = ValueType;

void SetWidthSource(LoadOptions& options, const Value& value) {
  if (value.text == "ink" || value.text == "none") {
    options.widths = WidthSource::Ink;
  } else if (value.text == "fixed") {
    options.widths = WidthSource::Fixed;
  } else {
    options.widths_path = value.text;
  }
}

Color ParseGround(const std::string& text) {
  try {
    return FoldName(text) == "transparent" ? Color(0, 0, 0, 0) : ParseColor(text);
  } catch (const UsageError& error) {
    throw UsageError(Concat(error.what(), ", or the word transparent"));
  }
}

}  // namespace

// The formatter would run each row's spec and its action together.
// clang-format off

const OptionTable<BakeCommand>& BakeTable() {
  static const OptionTable<BakeCommand> table{"Options", {
      {{"font", Takes::InputPath("FONT"),
        "The source font: a TTF, OTF, TTC, WOFF, BDF, PCF or FON file", Occurrence::Operand},
       [](auto& o, auto& v) { o.bake.font = v.text; }},
      {{"output", Takes::OutputPath("OUT"),
        Concat("The file to write: a ", ListExtensions(Trait::Any),
               " (default: a .bmp with the name of FONT, in the current folder)"), Occurrence::Optional, 'o'},
       [](auto& o, auto& v) { o.output.path = v.text; }},
      {{"preset", Takes::Choice({"gskit"}), "Write the BMP and widths that gsKit's font loader expects"},
       [](auto& o, auto&) { SetGsKitPreset(o); }, Trait::BitDepths},
      {{"codepage", Takes::Text("NAME"), "The code page to bake, such as cp1251 (default: cp1252)"},
       [](auto& o, auto& v) { o.output.code_page = ParseCodePage(v.text); }},
  }};
  return table;
}

const OptionTable<BakeOptions>& GlyphTable() {
  static const OptionTable<BakeOptions> table{"Glyphs", {
      {{"size", Takes::Integer("PX", 1, kMaxSize),
        Concat("The font size (em size) in pixels. A ", ListExtensions(Trait::Packed),
               " needs it (default for a grid: the largest size that fits the cell)")},
       [](auto& o, auto& v) { o.size = v.integer(); }},
      {{"chars", Takes::Text("SET"),
        "The characters to bake, such as 32-126,U+20AC,cyrillic (default: all of the code page)",
        Occurrence::Repeatable},
       [](auto& o, auto& v) { o.chars.push_back(v.text); }},
      {{"chars-from", Takes::InputPath("FILE"),
        "Bake ASCII, and every character that these text files use", Occurrence::List},
       [](auto& o, auto& v) { o.chars_from.push_back(v.text); }},
      {{"allow-missing", Takes::Flag(), "Do not stop if --chars-from has a character that cannot be baked"},
       [](auto& o, auto&) { o.allow_missing = true; }},
      {{"unshaped", Takes::Flag(),
        "Bake for a game that shapes its text with its own code. This adds the joined forms of Arabic letters"},
       [](auto& o, auto&) { o.unshaped = true; }},
      {{"fallback", Takes::InputPath("FONT"),
        "If the main font lacks a character, take it from this font. Repeat the option to add more fonts",
        Occurrence::Repeatable},
       [](auto& o, auto& v) { o.fallbacks.push_back(v.text); }},
      {{"no-kerning", Takes::Flag(), "Leave out the kerning pairs"},
       [](auto& o, auto&) { o.kerning = false; }, Trait::Kerning},
      {{"fixed", Takes::Flag(),
        "Make the font monospaced. Each character gets the advance of the widest ASCII character"},
       [](auto& o, auto&) { o.fixed = true; }},
      {{"icon", Takes::NamedPath("U+E000=FILE"),
        "Use a picture as a character, such as U+E000=coin.png. To resize or move it, write "
        "U+E000=coin.png#height=16,x=0,y=1. Repeat the option for each icon",
        Occurrence::Repeatable},
       [](auto& o, auto& v) { o.icons.push_back(v.text); }},
  }};
  return table;
}

const OptionTable<BakeCommand>& FieldTable() {
  static const OptionTable<BakeCommand> table{"Distance fields, which a shader draws at any size", {
      {{"msdf", Takes::Flag(), "Bake a distance field with three channels. Its corners stay sharp"},
       [](auto& o, auto&) { o.fields.insert(PageKind::Msdf); }, Trait::Fields},
      {{"mtsdf", Takes::Flag(), "Like --msdf, with a fourth channel for round outlines and glows"},
       [](auto& o, auto&) { o.fields.insert(PageKind::Mtsdf); }, Trait::Fields},
      {{"sdf", Takes::Flag(), "Bake a distance field with one channel. It is smaller, but its corners get round"},
       [](auto& o, auto&) { o.fields.insert(PageKind::Sdf); }, Trait::Fields},
      {{"sdf-range", Takes::Integer("PX", kMinDistanceRange, kMaxDistanceRange),
        Concat("The width of the field around each edge (default: ", kUsualDistanceRange,
               "). The game's outline can be up to PX / 2 - 1 pixels wide. Without --msdf or --mtsdf, this option "
               "turns on --sdf")},
       [](auto& o, auto& v) { o.bake.distance_range = v.integer(); }, Trait::Fields},
  }};
  return table;
}

const OptionTable<RasterOptions>& RasterTable() {
  static const OptionTable<RasterOptions> table{"Rendering", {
      {{"face", Takes::Text("INDEX|NAME"), "Choose one face of a font collection. `fontbake inspect` lists the faces"},
       [](auto& o, auto& v) { o.face = v.text; }},
      {{"instance", Takes::Text("NAME"), "Choose a named style of a variable font, such as Bold"},
       [](auto& o, auto& v) { o.instance = v.text; }},
      {{"axis", Takes::Text("TAG=VALUE"),
        "Set an axis of a variable font, such as wght=700. Repeat the option for each axis", Occurrence::Repeatable},
       [](auto& o, auto& v) { o.axes.push_back(v.text); }},
      {{"features", Takes::Text("TAGS"),
        "Turn on OpenType features that replace glyphs, such as tnum,zero", Occurrence::Repeatable},
       [](auto& o, auto& v) { o.features.push_back(v.text); }},
      {{"language", Takes::Text("TAG"),
        "The language, such as de or zh-Hans. It chooses regional letter shapes. If --chars-from is a table, it "
        "also chooses the column"},
       [](auto& o, auto& v) { o.language = v.text; }},
      {{"hinting", Takes::Choice({"none", "light", "full", "auto"}),
        "How strongly letter shapes snap to the pixel grid (default: light)"},
       [](auto& o, auto& v) { o.hinting = v.Pick({Hinting::None, Hinting::Light, Hinting::Full, Hinting::Auto}); }},
      {{"no-smoothing", Takes::Flag(), "Turn off antialiasing, so each pixel is fully on or off"},
       [](auto& o, auto&) { o.smoothing = false; }},
      {{"strikes", Takes::Flag(), "Use the font's embedded bitmaps, if it has them for this size"},
       [](auto& o, auto&) { o.strikes = true; }},
  }};
  return table;
}

const OptionTable<ConvertCommand>& ConvertTable() {
  static const OptionTable<ConvertCommand> table{"Options", {
      {{"font", Takes::InputPath("IN"), "A bitmap font, a drawn sheet, or a folder with a picture for each glyph", Occurrence::Operand},
       [](auto& o, auto& v) { o.input.path = v.text; }},
      {{"output", Takes::OutputPath("OUT"), Concat("The file to write (required): a ", ListExtensions(Trait::Any)),
        Occurrence::Optional, 'o'},
       [](auto& o, auto& v) { o.output.path = v.text; }},
      {{"codepage", Takes::Text("NAME"),
        "The code page of the grid to write, such as cp1251 (default: the code page of IN, or else cp1252)"},
       [](auto& o, auto& v) { o.output.code_page = ParseCodePage(v.text); }, Trait::Grid},
      {{"chars", Takes::Text("SET"),
        "Keep only these characters, such as 32-126,U+20AC,cyrillic", Occurrence::Repeatable},
       [](auto& o, auto& v) { o.chars.push_back(v.text); }},
      {{"chars-from", Takes::InputPath("FILE"),
        "Keep only ASCII, and the characters that these text files use", Occurrence::List},
       [](auto& o, auto& v) { o.chars_from.push_back(v.text); }},
      {{"language", Takes::Text("TAG"),
        "The language, such as de or tr. It chooses a table's column for --chars-from, and the capitals for "
        "--both-cases"},
       [](auto& o, auto& v) { o.language = v.text; }},
      {{"allow-missing", Takes::Flag(),
        "Do not stop if --chars-from has a character that is missing from the new font"},
       [](auto& o, auto&) { o.allow_missing = true; }},
      {{"unshaped", Takes::Flag(),
        "Leave out a .fbf's shaping tables, for a game that shapes its text with its own code"},
       [](auto& o, auto&) { o.unshaped = true; }},
      {{"no-kerning", Takes::Flag(), "Leave out the kerning pairs"},
       [](auto& o, auto&) { o.kerning = false; }},
      {{"both-cases", Takes::Flag(),
        "If a small letter is missing, use its capital. If a capital is missing, use its small letter"},
       [](auto& o, auto&) { o.both_cases = true; }},
      {{"msdf", Takes::Flag(), "Turn an --mtsdf font into an --msdf font, which PixiJS can draw"},
       [](auto& o, auto&) { o.fields.insert(PageKind::Msdf); }, Trait::Fields},
      {{"sdf", Takes::Flag(), "Turn an --mtsdf font into an --sdf font, which is smaller"},
       [](auto& o, auto&) { o.fields.insert(PageKind::Sdf); }, Trait::Fields},
  }};
  return table;
}

const OptionTable<PreviewCommand>& PreviewTable() {
  static const OptionTable<PreviewCommand> table{"Options", {
      {{"font", Takes::InputPath("FONT"), "A baked font, or a drawn sheet", Occurrence::Operand},
       [](auto& o, auto& v) { o.input.path = v.text; }},
      {{"output", Takes::OutputPath("PNG"),
        "The picture to write (default: NAME.preview.png in the current folder, where NAME is the name of FONT)",
        Occurrence::Optional, 'o'},
       [](auto& o, auto& v) { o.output = v.text; }},
      {{"text", Takes::Text("TEXT"), "Draw this text (default: sample lines and the atlas)"},
       [](auto& o, auto& v) { o.text = v.text; }},
      {{"text-from", Takes::InputPath("FILE"), "Draw the text of this file"},
       [](auto& o, auto& v) { o.text_file = v.text; }},
      {{"escapes", Takes::Flag(), "In the text, read \\n as a line break and \\uE000 as that character"},
       [](auto& o, auto&) { o.escapes = true; }},
      {{"margin", Takes::Integer("PX", 0, 1024),
        "Leave exactly this border around the text's lines, so that two previews line up"},
       [](auto& o, auto& v) { o.margin = v.integer(); }},
      {{"wrap", Takes::Integer("PX", 1, kMaxImageSide),
        "Wrap the text at this width. --zoom does not change the line breaks"},
       [](auto& o, auto& v) { o.wrap = v.integer(); }},
      {{"one-pass", Takes::Flag(),
        "Draw a BMFont as other engines do. There, an outline can cover the letter before it"},
       [](auto& o, auto&) { o.one_pass = true; }},
      {{"zoom", Takes::Number("TIMES", 0.25, 32),
        "Enlarge the text (default: 1). Only a distance field allows a fraction, such as 2.5"},
       [](auto& o, auto& v) { o.zoom = v.number; }},
      {{"color", Takes::Text("RRGGBB"), "The text's colour (default: FFFFFF)"},
       [](auto& o, auto& v) { o.colors.text = ParseColor(v.text); }},
      {{"outline-color", Takes::Text("RRGGBB"),
        "The outline's colour (default: 000000). It applies to --outline-width, and to an outline that was baked "
        "without a colour"},
       [](auto& o, auto& v) { o.colors.outline = ParseColor(v.text); }},
      {{"outline-width", Takes::Number("PX", 0, kMaxDistanceRange),
        "Draw an outline of this width around a distance field, as a game can"},
       [](auto& o, auto& v) { o.colors.outline_width = static_cast<float>(v.number); }},
      {{"background", Takes::Text("RRGGBB|transparent"), "The colour behind the text (default: 000000)"},
       [](auto& o, auto& v) { o.colors.ground = ParseGround(v.text); }},
  }};
  return table;
}

const OptionTable<InspectCommand>& InspectTable() {
  static const OptionTable<InspectCommand> table{"Options", {
      {{"font", Takes::InputPath("FONT"), "A source font, such as a TTF, or a baked font", Occurrence::Operand},
       [](auto& o, auto& v) { o.input.path = v.text; }},
      {{"chars-from", Takes::InputPath("FILE"),
        "Check that the font has every character that these text files use. If it does not, list the missing ones "
        "and fail",
        Occurrence::List},
       [](auto& o, auto& v) { o.chars_from.push_back(v.text); }},
      {{"language", Takes::Text("TAG"), "If --chars-from is a table, read the column of this language, such as de"},
       [](auto& o, auto& v) { o.language = v.text; }},
      {{"unshaped", Takes::Flag(), "Check only the characters, because the game shapes its text with its own code"},
       [](auto& o, auto&) { o.unshaped = true; }},
      {{"json", Takes::Flag(), "Print JSON. For a baked font, it lists each glyph's metrics and each kerning pair"},
       [](auto& o, auto&) { o.json = true; }},
  }};
  return table;
}

const OptionTable<LoadOptions>& BitmapInputTable() {
  static const OptionTable<LoadOptions> table{"How to read a bitmap font, if fontbake gets it wrong", {
      {{"in-codepage", Takes::Text("NAME"),
        "The code page of the input (default: the one in its .ini, or else cp1252)"},
       [](auto& o, auto& v) { o.code_page = ParseCodePage(v.text); }},
      {{"in-align", AlignChoice(), "Where the input's glyphs sit in their cells (default: detected)"},
       [](auto& o, auto& v) { o.align = PickAlign(v); }},
      {{"in-channel", Takes::Choice({"red", "green", "blue", "alpha", "black-on-white"}),
        "The channel of the image that holds the glyphs (default: detected)"},
       [](auto& o, auto& v) {
         using enum InkChannel;
         o.channel = v.Pick({Red, Green, Blue, Alpha, BlackOnWhite});
       }},
      {{"in-field", Takes::Choice({"sdf", "msdf", "mtsdf"}), "Read a BMFont's pages as this kind of distance field"},
       [](auto& o, auto& v) { o.field = v.Pick({FieldKind::Sdf, FieldKind::Msdf, FieldKind::Mtsdf}); }},
      {{"in-widths", Takes::InputPath("FILE|ink|fixed", {"ink", "fixed", "none"}),
        "Where the advances come from. FILE is a .dat or an .ini. `ink` measures each glyph. `fixed` uses the width "
        "of the cell"},
       SetWidthSource},
  }};
  return table;
}

// clang-format on

}  // namespace fontbake::tool
