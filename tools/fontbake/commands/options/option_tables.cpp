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

// A row is its spec, then what it does. The formatter would run them together.
// clang-format off

const OptionTable<BakeCommand>& BakeTable() {
  static const OptionTable<BakeCommand> table{"Options", {
      {{"font", Takes::InputPath("FONT"), "A TTF, OTF, TTC, WOFF, BDF, PCF or FON file", Occurrence::Operand},
       [](auto& o, auto& v) { o.bake.font = v.text; }},
      {{"output", Takes::OutputPath("OUT"),
        Concat("A ", ListExtensions(Trait::Any), " (default: FONT's name as .bmp, here)"), Occurrence::Optional, 'o'},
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
        Concat("Em size in pixels; a ", ListExtensions(Trait::Packed), " needs it (default: the largest that fits)")},
       [](auto& o, auto& v) { o.size = v.integer(); }},
      {{"chars", Takes::Text("SET"), "Such as 32-126,U+20AC,latin1 (default: the code page's)",
        Occurrence::Repeatable},
       [](auto& o, auto& v) { o.chars.push_back(v.text); }},
      {{"chars-from", Takes::InputPath("FILE"), "ASCII, and every character that these files use", Occurrence::List},
       [](auto& o, auto& v) { o.chars_from.push_back(v.text); }},
      {{"allow-missing", Takes::Flag(), "Go on if a character of --chars-from cannot be baked"},
       [](auto& o, auto&) { o.allow_missing = true; }},
      {{"unshaped", Takes::Flag(), "The game shapes text itself; adds the joined forms of Arabic letters"},
       [](auto& o, auto&) { o.unshaped = true; }},
      {{"fallback", Takes::InputPath("FONT"), "Where missing characters come from; repeatable", Occurrence::Repeatable},
       [](auto& o, auto& v) { o.fallbacks.push_back(v.text); }},
      {{"no-kerning", Takes::Flag(), "Leave out the kerning pairs"},
       [](auto& o, auto&) { o.kerning = false; }, Trait::Kerning},
      {{"fixed", Takes::Flag(), "Fixed pitch: the widest ASCII advance for all"},
       [](auto& o, auto&) { o.fixed = true; }},
      {{"icon", Takes::NamedPath("U+E000=FILE"), "A picture as a character; after FILE, #height=16,x=0,y=1 is optional; repeatable",
        Occurrence::Repeatable},
       [](auto& o, auto& v) { o.icons.push_back(v.text); }},
  }};
  return table;
}

const OptionTable<BakeCommand>& FieldTable() {
  static const OptionTable<BakeCommand> table{"Distance fields, which a shader draws at any size", {
      {{"msdf", Takes::Flag(), "A distance field of three channels, which keeps corners sharp"},
       [](auto& o, auto&) { o.fields.insert(PageKind::Msdf); }, Trait::Fields},
      {{"mtsdf", Takes::Flag(), "As --msdf, with the true distance in alpha, for round outlines and glows"},
       [](auto& o, auto&) { o.fields.insert(PageKind::Mtsdf); }, Trait::Fields},
      {{"sdf", Takes::Flag(), "A distance field of one channel; it is smaller, but corners get round"},
       [](auto& o, auto&) { o.fields.insert(PageKind::Sdf); }, Trait::Fields},
      {{"sdf-range", Takes::Integer("PX", kMinDistanceRange, kMaxDistanceRange),
        Concat("An outline can be PX / 2 - 1 pixels wide (default: ", kUsualDistanceRange, "); alone, it means --sdf")},
       [](auto& o, auto& v) { o.bake.distance_range = v.integer(); }, Trait::Fields},
  }};
  return table;
}

const OptionTable<RasterOptions>& RasterTable() {
  static const OptionTable<RasterOptions> table{"Rendering", {
      {{"face", Takes::Text("INDEX|NAME"), "Which face of a collection; `fontbake inspect` lists them"},
       [](auto& o, auto& v) { o.face = v.text; }},
      {{"instance", Takes::Text("NAME"), "A variable font's named instance, such as Bold"},
       [](auto& o, auto& v) { o.instance = v.text; }},
      {{"axis", Takes::Text("TAG=VALUE"), "A variable font's axis, such as wght=700; repeatable", Occurrence::Repeatable},
       [](auto& o, auto& v) { o.axes.push_back(v.text); }},
      {{"features", Takes::Text("TAGS"), "OpenType features that swap glyphs, such as tnum,zero", Occurrence::Repeatable},
       [](auto& o, auto& v) { o.features.push_back(v.text); }},
      {{"language", Takes::Text("TAG"), "The text's language, such as de or zh-Hans; it chooses a table's column and regional letter shapes"},
       [](auto& o, auto& v) { o.language = v.text; }},
      {{"hinting", Takes::Choice({"none", "light", "full", "auto"}), "How outlines snap to pixels (default: light)"},
       [](auto& o, auto& v) { o.hinting = v.Pick({Hinting::None, Hinting::Light, Hinting::Full, Hinting::Auto}); }},
      {{"no-smoothing", Takes::Flag(), "Every pixel fully on or off"},
       [](auto& o, auto&) { o.smoothing = false; }},
      {{"strikes", Takes::Flag(), "Use an outline font's embedded bitmaps, where it has them"},
       [](auto& o, auto&) { o.strikes = true; }},
  }};
  return table;
}

const OptionTable<ConvertCommand>& ConvertTable() {
  static const OptionTable<ConvertCommand> table{"Options", {
      {{"font", Takes::InputPath("IN"), "A bitmap font, a drawn sheet, or a folder with a picture for each glyph", Occurrence::Operand},
       [](auto& o, auto& v) { o.input.path = v.text; }},
      {{"output", Takes::OutputPath("OUT"), Concat("A ", ListExtensions(Trait::Any), "; required"),
        Occurrence::Optional, 'o'},
       [](auto& o, auto& v) { o.output.path = v.text; }},
      {{"codepage", Takes::Text("NAME"), "What a grid's cells mean (default: IN's, or cp1252)"},
       [](auto& o, auto& v) { o.output.code_page = ParseCodePage(v.text); }, Trait::Grid},
      {{"chars", Takes::Text("SET"), "Keep only these, such as 32-126,U+20AC,latin1", Occurrence::Repeatable},
       [](auto& o, auto& v) { o.chars.push_back(v.text); }},
      {{"chars-from", Takes::InputPath("FILE"), "Keep only ASCII, and what these files use", Occurrence::List},
       [](auto& o, auto& v) { o.chars_from.push_back(v.text); }},
      {{"language", Takes::Text("TAG"), "The text's language, such as de; it chooses a table's column"},
       [](auto& o, auto& v) { o.language = v.text; }},
      {{"allow-missing", Takes::Flag(), "Go on if OUT would lack a character of --chars-from"},
       [](auto& o, auto&) { o.allow_missing = true; }},
      {{"no-kerning", Takes::Flag(), "Leave out the kerning pairs"},
       [](auto& o, auto&) { o.kerning = false; }},
      {{"both-cases", Takes::Flag(), "Draw a missing small letter with its capital, and the other way round"},
       [](auto& o, auto&) { o.both_cases = true; }},
      {{"msdf", Takes::Flag(), "Make an --mtsdf font an --msdf one, as PixiJS needs"},
       [](auto& o, auto&) { o.fields.insert(PageKind::Msdf); }, Trait::Fields},
      {{"sdf", Takes::Flag(), "Make an --mtsdf font an --sdf one, which is smaller"},
       [](auto& o, auto&) { o.fields.insert(PageKind::Sdf); }, Trait::Fields},
  }};
  return table;
}

const OptionTable<PreviewCommand>& PreviewTable() {
  static const OptionTable<PreviewCommand> table{"Options", {
      {{"font", Takes::InputPath("FONT"), "A baked font, or a drawn sheet", Occurrence::Operand},
       [](auto& o, auto& v) { o.input.path = v.text; }},
      {{"output", Takes::OutputPath("PNG"), "The picture (default: FONT's name as .preview.png, here)",
        Occurrence::Optional, 'o'},
       [](auto& o, auto& v) { o.output = v.text; }},
      {{"text", Takes::Text("TEXT"), "Draw this in place of a specimen"},
       [](auto& o, auto& v) { o.text = v.text; }},
      {{"text-from", Takes::InputPath("FILE"), "Draw the text of this file"},
       [](auto& o, auto& v) { o.text_file = v.text; }},
      {{"wrap", Takes::Integer("PX", 1, kMaxImageSide), "Break the text's lines at this width, in the font's pixels"},
       [](auto& o, auto& v) { o.wrap = v.integer(); }},
      {{"one-pass", Takes::Flag(), "Draw a BMFont as other engines do: each glyph whole, with its outline over its neighbour"},
       [](auto& o, auto&) { o.one_pass = true; }},
      {{"zoom", Takes::Number("TIMES", 0.25, 32), "Enlarge the text; only a distance field takes a fraction (default: 1)"},
       [](auto& o, auto& v) { o.zoom = v.number; }},
      {{"color", Takes::Text("RRGGBB"), "The text's colour (default: FFFFFF)"},
       [](auto& o, auto& v) { o.colors.text = ParseColor(v.text); }},
      {{"outline-color", Takes::Text("RRGGBB"), "The colour of a plain outline, or of --outline-width (default: 000000)"},
       [](auto& o, auto& v) { o.colors.outline = ParseColor(v.text); }},
      {{"outline-width", Takes::Number("PX", 0, kMaxDistanceRange), "The outline that the game draws round a distance field"},
       [](auto& o, auto& v) { o.colors.outline_width = static_cast<float>(v.number); }},
      {{"background", Takes::Text("RRGGBB|transparent"), "The colour behind the text (default: 000000)"},
       [](auto& o, auto& v) { o.colors.ground = ParseGround(v.text); }},
  }};
  return table;
}

const OptionTable<InspectCommand>& InspectTable() {
  static const OptionTable<InspectCommand> table{"Options", {
      {{"font", Takes::InputPath("FONT"), "A source font or a baked one", Occurrence::Operand},
       [](auto& o, auto& v) { o.input.path = v.text; }},
      {{"chars-from", Takes::InputPath("FILE"), "List what the font lacks of these files' characters, and fail if any",
        Occurrence::List},
       [](auto& o, auto& v) { o.chars_from.push_back(v.text); }},
      {{"language", Takes::Text("TAG"), "The text's language, such as de; it chooses a table's column"},
       [](auto& o, auto& v) { o.language = v.text; }},
      {{"unshaped", Takes::Flag(), "The game shapes text itself, so check only the characters"},
       [](auto& o, auto&) { o.unshaped = true; }},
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
      {{"in-field", Takes::Choice({"sdf", "msdf", "mtsdf"}), "Read a BMFont's pages as this kind of distance field"},
       [](auto& o, auto& v) { o.field = v.Pick({FieldKind::Sdf, FieldKind::Msdf, FieldKind::Mtsdf}); }},
      {{"in-widths", Takes::InputPath("FILE|ink|fixed", {"ink", "fixed", "none"}),
        "A .dat or .ini; or measure the ink; or the cell's width"},
       SetWidthSource},
  }};
  return table;
}

// clang-format on

}  // namespace fontbake::tool
