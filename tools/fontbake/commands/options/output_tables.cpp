#include <fontbake/limits.hpp>

#include "arrange/enlarge.hpp"
#include "commands/options/option_tables.hpp"
#include "commands/options/values.hpp"

namespace fontbake::tool {
namespace {

using Takes = ValueType;

}  // namespace

// A row is its spec, what it does, and the outputs that it is for. The formatter would run them together.
// clang-format off

const OptionTable<OutputOptions>& OutputTable() {
  static const OptionTable<OutputOptions> table{"Any output", {
      {{"scale", Takes::Integer("N", 1, kMaxFontScale), "The same font at N times the pixels, with exactly N times the metrics"},
       [](auto& o, auto& v) { o.scale = v.integer(); }},
      {{"padding", Takes::Integer("PX", 0, 255), "A blank border round each glyph"},
       [](auto& o, auto& v) { o.pack.padding = v.integer(); }},
      {{"pot", Takes::Flag(), "Make the image's sides powers of two"},
       [](auto& o, auto&) { o.pack.pages.power_of_two = true; }},
      {{"embed", Takes::OutputPath("FILE.h"), "Also write the font as a C and C++ header, whose load_FILE() loads it"},
       [](auto& o, auto& v) { o.header = v.text; }},
      {{"depfile-companions", Takes::Flag(), "In the --depfile, also list the font's pages or widths, to notice a deleted one"},
       [](auto& o, auto&) { o.depfile.lists_companions = true; }},
      {{"sample", Takes::Text("TEXT"), "The text that the font's preview shows, under `build --previews` and --watch"},
       [](auto& o, auto& v) { o.sample = v.text; }},
      {{"strict", Takes::Flag(), "Treat warnings as errors, and write nothing then"},
       [](auto& o, auto&) { o.strict = true; }},
      {{"jobs", Takes::Integer("N", 1, 256), "Threads; the files are the same for any (default: one a core)"},
       [](auto& o, auto& v) { o.workers = Workers(v.integer()); }},
  }};
  return table;
}

const OptionTable<OutputOptions>& GridTable() {
  static const OptionTable<OutputOptions> table{"Grids", {
      {{"cell", Takes::Text("WxH"), "Cell size (default: 16x16, or for a known size the smallest that fits)"},
       [](auto& o, auto& v) { o.cell = ParseSize(v.text, kMaxGlyphSide); }, Trait::Grid},
      {{"align", AlignChoice(), "Where a glyph sits in its cell (default: center)"},
       [](auto& o, auto& v) { o.align = PickAlign(v); }, Trait::WidthsFile},
      {{"widths", Takes::Choice({"byte", "word", "ini"}), "A .dat of 256 bytes (default) or 256 words, or an .ini"},
       [](auto& o, auto& v) { o.widths = v.Pick({WidthFormat::Byte, WidthFormat::Word, WidthFormat::Ini}); },
       Trait::WidthsFile},
      {{"depth", Takes::Choice({"8", "24", "32"}), "Bits a pixel (default: 8)"},
       [](auto& o, auto& v) { o.depth = v.Pick({BmpDepth::Bits8, BmpDepth::Bits24, BmpDepth::Bits32}); },
       Trait::BitDepths},
  }};
  return table;
}

const OptionTable<OutputOptions>& PackedTable() {
  static const OptionTable<OutputOptions> table{"Packed fonts", {
      {{"fnt", Takes::Choice({"text", "xml", "binary", "json", "atlas"}),
        "The encoding of a BMFont (default: text); atlas is msdf-atlas-gen's JSON, for a distance field"},
       [](auto& o, auto& v) {
         using enum FntEncoding;
         o.given_encoding = v.Pick({Text, Xml, Binary, Json, Atlas});
       }, Trait::PageFiles},
      {{"image", Takes::Choice({"png", "bmp", "tga"}), "The pages' format (default: png)"},
       [](auto& o, auto& v) { o.page_format = v.Pick({ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Tga}); },
       Trait::PageFiles},
      {{"max-page", Takes::Integer("PX", 1, 8192), "The longest side of a page (default: 4096)"},
       [](auto& o, auto& v) { o.pack.pages.longest_side = v.integer(); }, Trait::Packed},
      {{"spacing", Takes::Integer("PX", 0, 255), "Blank pixels between glyphs (default: 1)"},
       [](auto& o, auto& v) { o.pack.spacing = v.integer(); }, Trait::Packed},
  }};
  return table;
}

const OptionTable<Permission>& PermissionTable() {
  static const OptionTable<Permission> table{"Files in the way", {
      {{"force", Takes::Flag(), "Also replace files that fontbake did not write, or that were changed since"},
       [](auto& o, auto&) { o.force = true; }},
  }};
  return table;
}

const OptionTable<DepfileOptions>& DepfileTable() {
  static const OptionTable<DepfileOptions> table{"Make and Ninja", {
      {{"depfile", Takes::OutputPath("FILE"), "Also write a rule that lists every file that was read"},
       [](auto& o, auto& v) { o.path = v.text; }},
      {{"depfile-target", Takes::OutputPath("NAME"), "That rule's target; repeatable (default: the output and its header)",
        Occurrence::Repeatable},
       [](auto& o, auto& v) { o.targets.push_back(v.text); }},
  }};
  return table;
}

// clang-format on

}  // namespace fontbake::tool
