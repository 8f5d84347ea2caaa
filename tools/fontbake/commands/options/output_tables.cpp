#include <fontbake/limits.hpp>

#include "arrange/enlarge.hpp"
#include "commands/options/option_tables.hpp"
#include "commands/options/values.hpp"

namespace fontbake::tool {
namespace {

using Takes = ValueType;

}  // namespace

// The formatter would run each row's spec, its action and its outputs together.
// clang-format off

const OptionTable<OutputOptions>& OutputTable() {
  static const OptionTable<OutputOptions> table{"Any output", {
      {{"scale", Takes::Integer("N", 1, kMaxFontScale),
        "Make the font N times as large, for a sharper screen. All metrics are exactly N times as large, so the "
        "layout stays the same"},
       [](auto& o, auto& v) { o.scale = v.integer(); }},
      {{"padding", Takes::Integer("PX", 0, 255), "Add a blank border around each glyph in the image"},
       [](auto& o, auto& v) { o.pack.padding = v.integer(); }},
      {{"pot", Takes::Flag(), "Make the image's width and height powers of two"},
       [](auto& o, auto&) { o.pack.pages.power_of_two = true; }},
      {{"embed", Takes::OutputPath("FILE.h"),
        "Also write the font into a header for C and C++. With ui.h, the game calls load_ui() to get the font"},
       [](auto& o, auto& v) { o.header = v.text; }},
      {{"depfile-companions", Takes::Flag(),
        "Also list the font's pages or its widths file in the --depfile. The build then notices if one is deleted"},
       [](auto& o, auto&) { o.depfile.lists_companions = true; }},
      {{"sample", Takes::Text("TEXT"), "The text that `build --previews` and `build --watch` draw for this font"},
       [](auto& o, auto& v) { o.sample = v.text; }},
      {{"strict", Takes::Flag(), "If there is a warning, fail and write nothing"},
       [](auto& o, auto&) { o.strict = true; }},
      {{"jobs", Takes::Integer("N", 1, 256),
        "The number of threads (default: one for each core). It does not change the output"},
       [](auto& o, auto& v) { o.workers = Workers(v.integer()); }},
  }};
  return table;
}

const OptionTable<OutputOptions>& GridTable() {
  static const OptionTable<OutputOptions> table{"Grids", {
      {{"cell", Takes::Text("WxH"),
        "The size of a cell. The default is the smallest cell that fits. Without --size, a bake uses 16x16"},
       [](auto& o, auto& v) { o.cell = ParseSize(v.text, kMaxGlyphSide); }, Trait::Grid},
      {{"align", AlignChoice(), "Where a glyph sits in its cell (default: center)"},
       [](auto& o, auto& v) { o.align = PickAlign(v); }, Trait::WidthsFile},
      {{"widths", Takes::Choice({"byte", "word", "ini"}),
        "How to store the advances: in a .dat with 8 bits each (byte, the default) or 16 bits each (word), or in an "
        ".ini that you can edit"},
       [](auto& o, auto& v) { o.widths = v.Pick({WidthFormat::Byte, WidthFormat::Word, WidthFormat::Ini}); },
       Trait::WidthsFile},
      {{"depth", Takes::Choice({"8", "24", "32"}), "Bits per pixel (default: 8)"},
       [](auto& o, auto& v) { o.depth = v.Pick({BmpDepth::Bits8, BmpDepth::Bits24, BmpDepth::Bits32}); },
       Trait::BitDepths},
  }};
  return table;
}

const OptionTable<OutputOptions>& PackedTable() {
  static const OptionTable<OutputOptions> table{"Fonts that are packed into an atlas", {
      {{"fnt", Takes::Choice({"text", "xml", "binary", "json", "atlas"}),
        "The encoding of a BMFont (default: text). `atlas` writes a distance field in msdf-atlas-gen's JSON"},
       [](auto& o, auto& v) {
         using enum FntEncoding;
         o.given_encoding = v.Pick({Text, Xml, Binary, Json, Atlas});
       }, Trait::PageFiles},
      {{"image", Takes::Choice({"png", "bmp", "tga"}), "The image format of the atlas pages (default: png)"},
       [](auto& o, auto& v) { o.page_format = v.Pick({ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Tga}); },
       Trait::PageFiles},
      {{"max-page", Takes::Integer("PX", 1, 8192), "The largest width and height of an atlas page (default: 4096)"},
       [](auto& o, auto& v) { o.pack.pages.longest_side = v.integer(); }, Trait::Packed},
      {{"spacing", Takes::Integer("PX", 0, 255),
        "The gap between glyphs in the atlas (default: 1). It does not change the spacing of text"},
       [](auto& o, auto& v) { o.pack.spacing = v.integer(); }, Trait::Packed},
  }};
  return table;
}

const OptionTable<Permission>& PermissionTable() {
  static const OptionTable<Permission> table{"Existing files", {
      {{"force", Takes::Flag(), "Replace a file even if fontbake did not write it, or if somebody has edited it"},
       [](auto& o, auto&) { o.force = true; }},
  }};
  return table;
}

const OptionTable<DepfileOptions>& DepfileTable() {
  static const OptionTable<DepfileOptions> table{"Make and Ninja", {
      {{"depfile", Takes::OutputPath("FILE"), "Also write a Make rule that lists every input file"},
       [](auto& o, auto& v) { o.path = v.text; }},
      {{"depfile-target", Takes::OutputPath("NAME"),
        "The target of that rule (default: the output and its --embed header). You can repeat it",
        Occurrence::Repeatable},
       [](auto& o, auto& v) { o.targets.push_back(v.text); }},
  }};
  return table;
}

// clang-format on

}  // namespace fontbake::tool
